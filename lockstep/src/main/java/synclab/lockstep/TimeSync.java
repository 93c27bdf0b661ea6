package synclab.lockstep;

import synclab.core.Host;

/**
 * Slows the peer that runs ahead. Left alone it would do all the predicting: its rollbacks would be
 * the deepest, while the peer behind would get its inputs early and have none.
 *
 * <p>It skips one tick at a time, which a player hardly notices. It does so only after a lead has lasted several ticks,
 * so that jitter does not trigger it.
 */
final class TimeSync {
    private static final int TOLERATED_LEAD = 1;
    private static final int TICKS_BETWEEN_SKIPS = 6;

    private final boolean enabled;
    private int ticksAhead;

    TimeSync(boolean enabled) {
        this.enabled = enabled;
    }

    /** Whether to run no frame in this tick. {@code lead} is how many frames this peer is ahead. */
    boolean sitsOut(Host host, int lead) {
        ticksAhead = enabled && lead > TOLERATED_LEAD ? ticksAhead + 1 : 0;
        if (ticksAhead <= TICKS_BETWEEN_SKIPS) {
            return false;
        }
        ticksAhead = 0;
        host.probe().slowed(lead);
        return true;
    }
}
