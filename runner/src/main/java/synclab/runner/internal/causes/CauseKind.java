package synclab.runner.internal.causes;

import java.util.Arrays;
import java.util.Locale;
import synclab.runner.TraceEvent;

/** Every reason that a {@link TraceEvent.Cause} can give. docs/command-line.md says what each one means. */
public enum CauseKind {
    // A stall, because of one packet
    LOST,
    DROPPED,
    QUEUE_FULL,
    CORRUPTED,
    BAD_SIGNATURE,
    NAT_DROPPED,
    UNHEARD,
    BEHIND_LOST,
    BEHIND_LATE,
    QUEUED,
    LATE,

    // A stall, because of the link
    DISCONNECTED,
    NAT_CONNECTING,
    HOST_CHANGING,
    SEND_BACKLOG,
    SLOW_LINK,

    // A stall, because of the other machine
    SENDER_NOT_STARTED,
    SENDER_STARTED_LATE,
    SENDER_JOINING,
    SENDER_SLOWER,
    SENDER_STALLED,
    SENDER_SAT_OUT,
    SERVER_HOLDS,

    /** A stall in a real game, where the sender is in another process and its packets cannot be seen. */
    NOT_ARRIVED,

    // A correction
    BLOCKED_ON_SERVER,
    BLOCKED_ON_CLIENT,
    BLOCKED_IN_REPLAY,
    FREED_IN_REPLAY,
    ROUNDING,
    SPEED_MISMATCH,
    REFUSED_CLAIM,
    OLD_CLAIM,
    FORGED_INPUT,
    TAMPERED_INPUT,
    SNAP,
    STALE_GUESS,
    MOVED_START,
    FAULTY_PREDICTION,

    // A correction, in any game but the grid game
    CHANGED_BY_OTHER,
    HIT_BY_OTHER,
    OWN_HIT,
    CHANGED_BY_GAME,
    OLD_SURROUNDINGS,

    // The same, or any repair at a client that predicts the world
    GAME_SPEED,
    ROUNDED_WORLD,
    LATE_START,

    /** In a real game, where the server is in another process and its steps cannot be seen. */
    SERVER_DIFFERED,

    // A repair at a client that predicts the world
    OTHER_TURNED,
    OTHER_JOINED,
    UNEVEN_INPUTS,
    MISTIMED_INPUT,
    LEAD_CHANGED,
    NOT_TOLD,

    // A rollback
    WRONG_GUESS,
    PLAYER_JOINED,
    SELF_TEST,

    UNKNOWN;

    private final String reason = name().toLowerCase(Locale.ROOT);

    /** The name in a trace. */
    public String reason() {
        return reason;
    }

    public static CauseKind of(TraceEvent.Cause cause) {
        return Arrays.stream(values())
                .filter(kind -> kind.reason.equals(cause.reason()))
                .findFirst()
                .orElse(UNKNOWN);
    }
}
