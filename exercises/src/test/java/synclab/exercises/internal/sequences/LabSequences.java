package synclab.exercises.internal.sequences;

import java.util.stream.Stream;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.labs.LabList;

/** The sequences that a lab's last check plays. */
final class LabSequences {
    private LabSequences() {}

    static Stream<Sequence<?>> of(int labNumber, long seed) {
        CodeLabDefinition lab = (CodeLabDefinition) LabList.ALL.stream()
                .filter(each -> each.number() == labNumber)
                .findFirst()
                .orElseThrow();
        return SequenceCheck.sequencesOf(lab.sequences(), new Luck(seed, "sequences"));
    }
}
