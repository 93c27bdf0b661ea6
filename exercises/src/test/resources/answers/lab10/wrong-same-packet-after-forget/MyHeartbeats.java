package lab10;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import synclab.exercises.api.Heartbeats;

/**
 * Wrong: skips a packet with the same peer and time as the packet before, even if the peer was forgotten between
 * the two (rule 1).
 */
public final class MyHeartbeats implements Heartbeats {
    private static final class Timers {
        long heard;
        long sent;
    }

    private final int intervalMs;
    private final Map<Integer, Timers> peers = new HashMap<>();
    private Integer lastPeer;
    private long lastPacketMs;

    public MyHeartbeats(int intervalMs) {
        this.intervalMs = intervalMs;
    }

    @Override
    public void onPacket(int peer, long nowMs) {
        if (Objects.equals(lastPeer, peer) && nowMs == lastPacketMs) {
            return;
        }
        lastPeer = peer;
        lastPacketMs = nowMs;
        Timers timers = peers.get(peer);
        if (timers == null) {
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
        return timers != null && nowMs - timers.heard >= timeoutMs;
    }

    @Override
    public void forget(int peer) {
        peers.remove(peer);
    }
}
