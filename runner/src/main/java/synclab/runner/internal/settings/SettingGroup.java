package synclab.runner.internal.settings;

/**
 * The groups of controls in the dashboard, in the order in which it lists them. The message {@code group.KEY} names
 * each.
 */
public enum SettingGroup {
    // These three are always on screen.
    BOTH,
    LOCKSTEP,
    STATESYNC,

    // The rest unfold one at a time. Up to five controls fit a small screen without scrolling.
    GAME,
    PEERS,
    ROLLBACK,
    FAULTS,
    RECOVERY,
    CORRECTIONS,
    BUFFERS,
    CLOCKS,
    SHOTS,
    SNAPSHOTS,
    SERVER,
    PLAYERS,
    WORLD,
    NETWORK,
    LINK,
    ACCESS,
    TRANSPORT,
    CHANNELS,
    CONNECTION,
    NAT,
    FORGERY;

    public boolean isAlwaysShown() {
        return compareTo(STATESYNC) <= 0;
    }
}
