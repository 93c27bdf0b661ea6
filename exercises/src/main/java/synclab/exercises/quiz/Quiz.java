package synclab.exercises.quiz;

import java.util.List;
import java.util.stream.IntStream;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labs.LabList;
import synclab.exercises.internal.sequences.Luck;

/** Sets quiz questions. Each draws its numbers from the seed, and takes its answer from a run of an engine. */
public final class Quiz {
    private Quiz() {}

    /** The numbers of the labs that have a question. */
    public static List<Integer> labs() {
        return LabList.ALL.stream()
                .filter(lab -> lab.question().isPresent())
                .map(LabDefinition::number)
                .toList();
    }

    /** Makes {@code count} questions, taking these labs in turn. */
    public static List<Question> set(List<Integer> labs, long seed, int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> ask(labs.get(index % labs.size()), new Luck(seed, index)))
                .toList();
    }

    private static Question ask(int number, Luck luck) {
        return LabList.ALL.stream()
                .filter(lab -> lab.number() == number)
                .flatMap(lab -> lab.question().stream())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("lab " + number + " has no quiz question"))
                .ask(number, luck);
    }
}
