package synclab.lockstep.internal;

/** How a peer that starts late gets into the game. */
public enum JoinMode {
    /** It runs every frame from the first. If it is a player, the others wait for it. */
    REPLAY,
    /** It starts from another peer's state. If it is a player, the others admit it once it has caught up. */
    SNAPSHOT
}
