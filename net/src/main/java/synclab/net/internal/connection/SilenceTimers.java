package synclab.net.internal.connection;

import org.jspecify.annotations.Nullable;
import synclab.net.Liveness;

/**
 * Two times for each peer, kept well apart: when it was last heard, and when it was last sent a heartbeat.
 * Sending proves nothing about the other end, and one peer's chatter proves nothing about another.
 */
public final class SilenceTimers implements Liveness {
    private static final int MAX_ADDRESS = 64;

    private static final class Times {
        long heardMicros;
        long heartbeatMicros;

        Times(long nowMicros) {
            this.heartbeatMicros = nowMicros;
        }
    }

    private final long intervalMicros;

    /** By address, from -1. */
    private final @Nullable Times[] byPeer = new Times[MAX_ADDRESS + 2];

    public SilenceTimers(long intervalMicros) {
        this.intervalMicros = intervalMicros;
    }

    @Override
    public void heard(int peer, long nowMicros) {
        Times times = byPeer[peer + 1];
        if (times == null) {
            times = new Times(nowMicros);
            byPeer[peer + 1] = times;
        }
        times.heardMicros = nowMicros;
    }

    @Override
    public boolean takeHeartbeatTurn(int peer, long nowMicros) {
        Times times = byPeer[peer + 1];
        if (times == null || nowMicros - times.heartbeatMicros < intervalMicros) {
            return false;
        }
        times.heartbeatMicros = nowMicros;
        return true;
    }

    @Override
    public boolean isDead(int peer, long nowMicros, long timeoutMicros) {
        Times times = byPeer[peer + 1];
        return times != null && nowMicros - times.heardMicros >= timeoutMicros;
    }

    @Override
    public void forget(int peer) {
        byPeer[peer + 1] = null;
    }
}
