package synclab.exercises.internal.referee;

import java.util.List;
import synclab.exercises.child.Shown;
import synclab.exercises.labs.Failure;

/** Thrown by a referee at the first answer that breaks its lab's rules. */
public final class Mismatch extends RuntimeException {
    /** A well-known mistake, and what to tell a student who has made it. */
    public record PossibleCause(String mistake, String text) {}

    private final Failure failure;
    private final List<PossibleCause> possibleCauses;

    public Mismatch(String mistake, Object expected, Object actual, String rule) {
        this(Failure.of(mistake, Shown.of(expected), Shown.of(actual), rule), List.of());
    }

    Mismatch(Failure failure, List<PossibleCause> possibleCauses) {
        super("expected " + failure.expected() + ", got " + failure.actual() + ". " + failure.cause());
        this.failure = failure;
        this.possibleCauses = possibleCauses;
    }

    /** The rule that was broken and the facts, with no guess at the cause. */
    Failure failure() {
        return failure;
    }

    /** The well-known mistakes that would give this answer, and every earlier one. */
    public List<PossibleCause> possibleCauses() {
        return possibleCauses;
    }

    public Mismatch causedBy(PossibleCause cause) {
        return new Mismatch(
                Failure.of(cause.mistake(), failure.expected(), failure.actual(), failure.cause() + " " + cause.text()),
                List.of());
    }
}
