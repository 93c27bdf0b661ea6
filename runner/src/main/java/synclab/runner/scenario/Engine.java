package synclab.runner.scenario;

import java.util.List;

/** The ways of keeping a game in sync. */
public enum Engine {
    LOCKSTEP,
    STATESYNC,
    ROLLBACK,
    /** Not a game: it measures a transport. */
    ECHO;

    /** Every engine but {@link #ECHO}. */
    public static List<Engine> syncing() {
        return List.of(LOCKSTEP, STATESYNC, ROLLBACK);
    }

    /** The name used in files, flags and results. */
    public String key() {
        return Words.keyOf(this);
    }

    /** Whether its nodes are peers that send only inputs, rather than clients of a server. */
    public boolean hasPeers() {
        return this == LOCKSTEP || this == ROLLBACK;
    }
}
