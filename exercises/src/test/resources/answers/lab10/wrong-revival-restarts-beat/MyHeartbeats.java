package lab10;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import synclab.exercises.api.Heartbeats;

/**
 * Wrong: a packet from a peer that isDead last called dead restarts its heartbeat timer, although only forget may
 * do that (rules 3 and 4).
 */
public final class MyHeartbeats implements Heartbeats {
    private final int intervalMs;
    private final Map<Integer, Long> heard = new HashMap<>();
    private final Map<Integer, Long> sent = new HashMap<>();
    private final Set<Integer> dead = new HashSet<>();

    public MyHeartbeats(int intervalMs) {
        this.intervalMs = intervalMs;
    }

    @Override
    public void onPacket(int peer, long nowMs) {
        heard.put(peer, nowMs);
        if (dead.remove(peer) || !sent.containsKey(peer)) {
            sent.put(peer, nowMs);
        }
    }

    @Override
    public boolean takeTurn(int peer, long nowMs) {
        Long last = sent.get(peer);
        if (last == null || nowMs - last < intervalMs) {
            return false;
        }
        sent.put(peer, nowMs);
        return true;
    }

    @Override
    public boolean isDead(int peer, long nowMs, long timeoutMs) {
        Long last = heard.get(peer);
        if (last != null && nowMs - last >= timeoutMs) {
            dead.add(peer);
            return true;
        }
        dead.remove(peer);
        return false;
    }

    @Override
    public void forget(int peer) {
        heard.remove(peer);
        sent.remove(peer);
        dead.remove(peer);
    }
}
