package synclab.exercises.internal.sequences;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.referee.Offence;
import synclab.exercises.internal.referee.SuspectedMistakes;

/** The last check of every code lab. It plays random sequences of calls, and shrinks the first one that fails. */
public final class SequenceCheck {
    /** Short sequences come first, because their failures are the easiest to read. */
    private static final List<Integer> LENGTHS = Stream.of(
                    Collections.nCopies(8, 12), Collections.nCopies(24, 60), Collections.nCopies(4, 300))
            .flatMap(List::stream)
            .toList();

    /** Shrinking is limited by a count of calls and not by time, so that a report is the same on every machine. */
    private static final int SHRINKING_CALLS = 60_000;

    private final StudentJvm jvm;
    private final SuspectedMistakes suspects;

    public SequenceCheck(StudentJvm jvm, SuspectedMistakes suspects) {
        this.jvm = jvm;
        this.suspects = suspects;
    }

    /** The check's sequences. The stream is lazy, so that none is generated after one has failed. */
    static Stream<Sequence<?>> sequencesOf(SequenceGenerator sequences, Luck luck) {
        return Stream.concat(
                LENGTHS.stream().map(length -> sequences.random(luck, length)),
                Stream.of(sequences).flatMap(lab -> lab.extremes(luck).stream()));
    }

    public Optional<Offence> run(SequenceGenerator sequences, Luck luck) {
        return sequencesOf(sequences, luck)
                .map(this::run)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Offence> run(Sequence<?> sequence) {
        CallQueue.Outcome outcome = sequence.play(jvm, suspects);
        return outcome.offence()
                .map(offence -> offence.isCostlyToRepeat()
                        ? offence
                        : shrink(sequence.without(outcome.stepsBegun(), sequence.length()), offence));
    }

    /** Leaves out halves, then quarters, and so on down to single steps, wherever the same kind of failure remains. */
    private Offence shrink(Sequence<?> failing, Offence found) {
        Sequence<?> best = failing;
        Offence offence = found;
        int budget = SHRINKING_CALLS;
        int size = Math.max(1, best.length() / 2);
        while (size > 0 && best.length() < budget) {
            int lengthBefore = best.length();
            for (int from = 0; from < best.length() && best.length() < budget; ) {
                Sequence<?> shorter = best.without(from, Math.min(from + size, best.length()));
                CallQueue.Outcome outcome = shorter.play(jvm, suspects);
                budget -= outcome.cost();
                Offence again = outcome.offence().orElse(null);
                if (again != null && again.isCostlyToRepeat()) {
                    return offence;
                } else if (again != null && again.mistake().equals(found.mistake())) {
                    best = shorter.without(outcome.stepsBegun(), shorter.length());
                    offence = again;
                } else {
                    from += size;
                }
            }
            // Leaving one step out can make an earlier one needless, so single steps get another pass.
            size = size == 1 && best.length() < lengthBefore ? 1 : size / 2;
        }
        return offence;
    }
}
