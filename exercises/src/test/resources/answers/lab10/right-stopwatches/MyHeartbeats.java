package lab10;

import java.util.ArrayList;
import java.util.List;
import synclab.exercises.api.Heartbeats;

/**
 * Right: stores no moments for its peers, but two stopwatches each in a plain list, all of which it winds on
 * whenever any call shows that time has passed.
 */
public final class MyHeartbeats implements Heartbeats {
    private static final class Watches {
        int peer;
        long silence;
        long sinceBeat;
    }

    private final int intervalMs;
    private final List<Watches> all = new ArrayList<>();
    private long clock;

    public MyHeartbeats(int intervalMs) {
        this.intervalMs = intervalMs;
    }

    private Watches windAndFind(int peer, long nowMs) {
        Watches found = null;
        for (Watches watches : all) {
            watches.silence += nowMs - clock;
            watches.sinceBeat += nowMs - clock;
            if (watches.peer == peer) {
                found = watches;
            }
        }
        clock = nowMs;
        return found;
    }

    @Override
    public void onPacket(int peer, long nowMs) {
        Watches watches = windAndFind(peer, nowMs);
        if (watches == null) {
            watches = new Watches();
            watches.peer = peer;
            all.add(watches);
        }
        watches.silence = 0;
    }

    @Override
    public boolean takeTurn(int peer, long nowMs) {
        Watches watches = windAndFind(peer, nowMs);
        if (watches == null || watches.sinceBeat < intervalMs) {
            return false;
        }
        watches.sinceBeat = 0;
        return true;
    }

    @Override
    public boolean isDead(int peer, long nowMs, long timeoutMs) {
        Watches watches = windAndFind(peer, nowMs);
        return watches != null && watches.silence >= timeoutMs;
    }

    @Override
    public void forget(int peer) {
        all.removeIf(watches -> watches.peer == peer);
    }
}
