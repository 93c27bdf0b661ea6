package synclab.runner.internal.checks;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.runner.Check;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Words;

/** What a {@link Check} tests. A check's name, which reports show, is its kind in lower case. */
public enum CheckKind {
    // The checks of every run.
    FINISHED,
    IN_SYNC,
    CONVERGED,
    ECHOED,
    /** One of a scenario's expectations. Its name also says which metric: {@code expect.desyncs}. */
    EXPECT,

    // The hunter's invariants, which docs/experiments.md describes.
    NO_CRASH,
    NO_GAME_FAULT,
    REPLACED_PART,
    REPEATABLE,
    AIMED_SHOTS_HIT,
    CALLS_RUN_ONCE,
    DESYNC_DIAGNOSED,
    EFFECTS_ONCE,
    GAME_RULES_HOLD,
    HONEST_INPUTS_TAKEN,
    INPUT_BUFFER_DRAINS,
    INPUTS_IN_ORDER,
    JUMPS_NOT_BLENDED,
    LAG_RECOVERS,
    LATECOMERS_STAND_CLEAR,
    METRICS_ADD_UP,
    NO_FALSE_DESYNC,
    NO_FORGERY,
    NO_ILLEGAL_MOVE,
    NO_NEEDLESS_CORRECTION,
    ONE_PRESS_ONE_ACTION,
    PACKETS_FIT,
    PACKETS_PARSE,
    RESYNC_ENDS_DESYNC,
    ROLLBACK_BOUNDED,
    ROUTES_POSSIBLE,
    SAME_AS_OFFLINE,
    SECRETS_KEPT,
    SNAPSHOTS_IN_ORDER,
    SNAPSHOTS_TRUE,
    SOMETHING_HAPPENED,
    SPAWNS_DRAWN_ONCE;

    private static final Map<String, CheckKind> BY_NAME = new HashMap<>();

    static {
        Stream.of(values()).forEach(kind -> BY_NAME.put(kind.key(), kind));
        Stream.of(Metric.values()).forEach(metric -> BY_NAME.put(nameOfExpectationOn(metric), EXPECT));
    }

    /**
     * The kind of a check, which is a released record and so holds only a name. It is empty for a name of the caller's
     * own.
     */
    public static Optional<CheckKind> of(Check check) {
        return Optional.ofNullable(BY_NAME.get(check.name()));
    }

    public static String nameOfExpectationOn(Metric metric) {
        return EXPECT.key() + "." + metric.key();
    }

    public String key() {
        return Words.keyOf(this);
    }

    public Check check(boolean passed, String detail) {
        return new Check(key(), passed, detail);
    }

    /** Whether only a run that can settle is bound to pass. The other kinds hold even on a link that stays dead. */
    public boolean needsSettledRun() {
        return switch (this) {
            case FINISHED, CONVERGED, ECHOED, EXPECT, LAG_RECOVERS, INPUT_BUFFER_DRAINS -> true;
            default -> false;
        };
    }
}
