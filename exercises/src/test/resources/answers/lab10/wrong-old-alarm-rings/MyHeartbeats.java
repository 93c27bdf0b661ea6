package lab10;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import synclab.exercises.api.Heartbeats;

/**
 * Wrong: forget leaves the alarm of a peer in the queue, so if the peer comes back before that alarm is collected
 * its first heartbeat is due early (rules 1 and 2).
 */
public final class MyHeartbeats implements Heartbeats {
    private record Alarm(int peer, long atMs) {}

    private final int intervalMs;
    private final Map<Integer, Long> heard = new HashMap<>();
    private final Deque<Alarm> alarms = new ArrayDeque<>();
    private final Set<Integer> due = new HashSet<>();

    public MyHeartbeats(int intervalMs) {
        this.intervalMs = intervalMs;
    }

    private void ring(long nowMs) {
        while (!alarms.isEmpty() && alarms.peek().atMs() <= nowMs) {
            int peer = alarms.remove().peer();
            if (heard.containsKey(peer)) {
                due.add(peer);
            }
        }
    }

    @Override
    public void onPacket(int peer, long nowMs) {
        ring(nowMs);
        if (heard.put(peer, nowMs) == null) {
            alarms.add(new Alarm(peer, nowMs + intervalMs));
        }
    }

    @Override
    public boolean takeTurn(int peer, long nowMs) {
        ring(nowMs);
        if (!due.remove(peer)) {
            return false;
        }
        alarms.add(new Alarm(peer, nowMs + intervalMs));
        return true;
    }

    @Override
    public boolean isDead(int peer, long nowMs, long timeoutMs) {
        return heard.containsKey(peer) && nowMs - heard.get(peer) >= timeoutMs;
    }

    @Override
    public void forget(int peer) {
        heard.remove(peer);
        due.remove(peer);
    }
}
