package synclab.exercises.internal.labs.brief;

import java.util.Locale;
import synclab.exercises.labs.Criterion;

/** The three things that a client wants, and that pull against each other. */
enum Concern {
    LAG,
    TRAFFIC,
    SMOOTHNESS;

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    String mistake() {
        return "over-" + word();
    }

    /** The concern that shares this one's check. */
    Concern partner() {
        return switch (this) {
            case LAG -> TRAFFIC;
            case TRAFFIC -> SMOOTHNESS;
            case SMOOTHNESS -> LAG;
        };
    }

    /** The check that tries this concern's budgets first, so that every concern that is missed gets its own diagnosis. */
    Criterion check() {
        return new Criterion(word() + "-and-" + partner().word(), 2, "Both are within budget");
    }
}
