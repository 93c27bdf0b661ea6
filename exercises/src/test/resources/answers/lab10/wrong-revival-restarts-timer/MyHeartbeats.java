package lab10;

import java.util.HashMap;
import java.util.Map;
import synclab.exercises.api.Heartbeats;

/**
 * Wrong: a packet from a peer that was last reported dead restarts its heartbeat timer, as if it had been
 * forgotten (rules 3 and 4).
 */
public final class MyHeartbeats implements Heartbeats {
    private static final class Timers {
        long heard;
        long sent;
        boolean reportedDead;
    }

    private final int intervalMs;
    private final Map<Integer, Timers> peers = new HashMap<>();

    public MyHeartbeats(int intervalMs) {
        this.intervalMs = intervalMs;
    }

    @Override
    public void onPacket(int peer, long nowMs) {
        Timers timers = peers.get(peer);
        if (timers == null || timers.reportedDead) {
            timers = new Timers();
            timers.sent = nowMs;
            peers.put(peer, timers);
        }
        timers.heard = nowMs;
    }

    @Override
    public boolean takeTurn(int peer, long nowMs) {
        Timers timers = peers.get(peer);
        if (timers == null || nowMs - timers.sent < intervalMs) {
            return false;
        }
        timers.sent = nowMs;
        return true;
    }

    @Override
    public boolean isDead(int peer, long nowMs, long timeoutMs) {
        Timers timers = peers.get(peer);
        if (timers == null) {
            return false;
        }
        timers.reportedDead = nowMs - timers.heard >= timeoutMs;
        return timers.reportedDead;
    }

    @Override
    public void forget(int peer) {
        peers.remove(peer);
    }
}
