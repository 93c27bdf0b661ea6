package synclab.net.internal.connection;

import org.jspecify.annotations.Nullable;
import synclab.net.Liveness;

/**
 * Keeps two separate times for each peer: when it was last heard, and when it was last sent a heartbeat. Sending to a
 * peer does not show that it is alive, and neither does hearing from a different one.
 */
public final class SilenceTimers implements Liveness {
    private static final int MAX_ADDRESS = 64;

    private static final class PeerTimes {
        long heardMicros;
        long heartbeatMicros;

        PeerTimes(long nowMicros) {
            this.heartbeatMicros = nowMicros;
        }
    }

    private final long intervalMicros;

    /** By address, from -1. */
    private final @Nullable PeerTimes[] byPeer = new PeerTimes[MAX_ADDRESS + 2];

    public SilenceTimers(long intervalMicros) {
        this.intervalMicros = intervalMicros;
    }

    @Override
    public void heard(int peer, long nowMicros) {
        PeerTimes times = byPeer[peer + 1];
        if (times == null) {
            times = new PeerTimes(nowMicros);
            byPeer[peer + 1] = times;
        }
        times.heardMicros = nowMicros;
    }

    @Override
    public boolean takeHeartbeatTurn(int peer, long nowMicros) {
        PeerTimes times = byPeer[peer + 1];
        if (times == null || nowMicros - times.heartbeatMicros < intervalMicros) {
            return false;
        }
        times.heartbeatMicros = nowMicros;
        return true;
    }

    @Override
    public boolean isDead(int peer, long nowMicros, long timeoutMicros) {
        PeerTimes times = byPeer[peer + 1];
        return times != null && nowMicros - times.heardMicros >= timeoutMicros;
    }

    @Override
    public void forget(int peer) {
        byPeer[peer + 1] = null;
    }
}
