package synclab.exercises.internal.sequences;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.Offence;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Names the cause of a wrong answer, but only on evidence. One wrong number fits many mistakes, so the class is also
 * put through short random sequences. A cause must fit every answer there, and explain several more wrong ones.
 */
public final class Diagnoser {
    private static final int SEQUENCES = 24;
    private static final int STEPS = 40;
    private static final int CONFIRMATIONS = 2;

    private final SequenceGenerator sequences;
    private final StudentJvm jvm;

    private @Nullable Set<String> confirmed;

    public Diagnoser(SequenceGenerator sequences, StudentJvm jvm) {
        this.sequences = sequences;
        this.jvm = jvm;
    }

    public synchronized Mismatch explain(Mismatch mismatch) {
        for (Mismatch.PossibleCause cause : mismatch.possibleCauses()) {
            confirmed = confirmed == null ? confirmedMistakes() : confirmed;
            if (confirmed.contains(cause.mistake())) {
                return mismatch.causedBy(cause);
            }
        }
        return mismatch;
    }

    /** The sequences here have a fixed seed, so that a student gets the same diagnosis at home and when graded. */
    private Set<String> confirmedMistakes() {
        Luck luck = new Luck(0, "diagnosis");
        SuspectedMistakes suspects = new SuspectedMistakes();
        Map<String, Integer> explained = new HashMap<>();
        for (int count = 0; count < SEQUENCES; count++) {
            Offence offence =
                    sequences.random(luck, STEPS).play(jvm, suspects).offence().orElse(null);
            if (offence != null && offence.thrown() instanceof Mismatch mismatch) {
                mismatch.possibleCauses().forEach(cause -> explained.merge(cause.mistake(), 1, Integer::sum));
            } else if (offence != null && offence.isCostlyToRepeat()) {
                return Set.of();
            }
        }
        explained.entrySet().removeIf(entry -> entry.getValue() < CONFIRMATIONS || suspects.isRuledOut(entry.getKey()));
        return explained.keySet();
    }
}
