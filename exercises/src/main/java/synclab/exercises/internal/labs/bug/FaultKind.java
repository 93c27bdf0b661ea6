package synclab.exercises.internal.labs.bug;

import java.util.Locale;

/** Why machines disagree about the rare moment of play. {@link FaultyGame} has the mechanism of each. */
enum FaultKind {
    UNSAVED_STATE,
    STALE_CACHE,
    ROUNDING,
    LOCAL_PLAYER,
    ARRIVAL_ORDER,
    COUNTER_WRAP;

    /** As the handout spells it. */
    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
