package lab10;

import java.util.HashMap;
import java.util.Map;
import synclab.exercises.api.Heartbeats;

/**
 * Wrong: takeTurn narrows the time since the last heartbeat to an int, so after a leap of 2^31 ms a due heartbeat
 * is refused (rule 2).
 */
public final class MyHeartbeats implements Heartbeats {
    private final int intervalMs;
    private final Map<Integer, Long> heard = new HashMap<>();
    private final Map<Integer, Long> sent = new HashMap<>();

    public MyHeartbeats(int intervalMs) {
        this.intervalMs = intervalMs;
    }

    @Override
    public void onPacket(int peer, long nowMs) {
        heard.put(peer, nowMs);
        sent.putIfAbsent(peer, nowMs);
    }

    @Override
    public boolean takeTurn(int peer, long nowMs) {
        Long last = sent.get(peer);
        if (last == null || (int) (nowMs - last) < intervalMs) {
            return false;
        }
        sent.put(peer, nowMs);
        return true;
    }

    @Override
    public boolean isDead(int peer, long nowMs, long timeoutMs) {
        Long last = heard.get(peer);
        return last != null && nowMs - last >= timeoutMs;
    }

    @Override
    public void forget(int peer) {
        heard.remove(peer);
        sent.remove(peer);
    }
}
