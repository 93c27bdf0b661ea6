package synclab.exercises.labs;

import java.util.List;
import synclab.exercises.child.Shown;

/** Thrown by a referee at the first answer that breaks its lab's rules. */
final class Mismatch extends RuntimeException {
    /** A well-known mistake, and what to tell a student who has made it. */
    record Cause(String mistake, String text) {}

    /** It states the rule that was broken and the facts, and guesses at nothing. */
    final Failure failure;

    /** The well-known mistakes that would give this answer, and every earlier one. */
    final List<Cause> possibleCauses;

    Mismatch(String mistake, Object expected, Object actual, String rule) {
        this(Failure.of(mistake, Shown.of(expected), Shown.of(actual), rule), List.of());
    }

    Mismatch(Failure failure, List<Cause> possibleCauses) {
        super("expected " + failure.expected() + ", got " + failure.actual() + ". " + failure.cause());
        this.failure = failure;
        this.possibleCauses = possibleCauses;
    }

    Mismatch causedBy(Cause cause) {
        return new Mismatch(
                Failure.of(cause.mistake(), failure.expected(), failure.actual(), failure.cause() + " " + cause.text()),
                List.of());
    }
}
