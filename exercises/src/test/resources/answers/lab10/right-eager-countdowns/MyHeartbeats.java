package lab10;

import java.util.ArrayList;
import java.util.List;
import synclab.exercises.api.Heartbeats;

/**
 * Right: it stores no timestamps per peer, but ages every peer in a plain list whenever any call shows that the
 * clock has moved.
 */
public final class MyHeartbeats implements Heartbeats {
    private static final class Peer {
        int id;
        long silence;
        long untilBeat;
    }

    private final int intervalMs;
    private final List<Peer> peers = new ArrayList<>();
    private long clock;

    public MyHeartbeats(int intervalMs) {
        this.intervalMs = intervalMs;
    }

    @Override
    public void onPacket(int peer, long nowMs) {
        Peer found = ageAndFind(peer, nowMs);
        if (found == null) {
            found = new Peer();
            found.id = peer;
            found.untilBeat = intervalMs;
            peers.add(found);
        }
        found.silence = 0;
    }

    @Override
    public boolean takeTurn(int peer, long nowMs) {
        Peer found = ageAndFind(peer, nowMs);
        if (found == null || found.untilBeat > 0) {
            return false;
        }
        found.untilBeat = intervalMs;
        return true;
    }

    @Override
    public boolean isDead(int peer, long nowMs, long timeoutMs) {
        Peer found = ageAndFind(peer, nowMs);
        return found != null && found.silence >= timeoutMs;
    }

    @Override
    public void forget(int peer) {
        peers.removeIf(each -> each.id == peer);
    }

    private Peer ageAndFind(int id, long nowMs) {
        long passed = nowMs - clock;
        clock = nowMs;
        Peer found = null;
        for (Peer each : peers) {
            each.silence += passed;
            each.untilBeat = Math.max(0, each.untilBeat - passed);
            if (each.id == id) {
                found = each;
            }
        }
        return found;
    }
}
