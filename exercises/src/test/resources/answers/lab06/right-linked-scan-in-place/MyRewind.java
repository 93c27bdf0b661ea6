package lab06;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import synclab.exercises.api.Point;
import synclab.exercises.api.Rewind;

/**
 * Right: it keeps a fixed count of the last 15,002 ticks packed in longs whatever the cap, scans them backwards,
 * and writes its answer into the list that it was given.
 */
public final class MyRewind implements Rewind {
    private static final int TICKS = 15_002;

    private record Tick(int time, long[] places) {}

    private final int capMs;
    private final Deque<Tick> newestFirst = new ArrayDeque<>();

    public MyRewind(int capMs) {
        this.capMs = capMs;
    }

    @Override
    public void remember(int timeMs, List<Point> players) {
        newestFirst.addFirst(new Tick(
                timeMs,
                players.stream().mapToLong(p -> (long) p.x() << 32 | p.y()).toArray()));
        players.clear();
        if (newestFirst.size() > TICKS) {
            newestFirst.removeLast();
        }
    }

    @Override
    public List<Point> rewind(Shot shot, List<Point> players) {
        long moment = shot.nowMs() - Math.min(capMs, (long) shot.roundTripMs() + shot.interpolationMs());
        Tick a = newestFirst.getFirst();
        Tick b = a;
        for (Tick tick : newestFirst) {
            a = tick;
            if (tick.time() <= moment) {
                break;
            }
            b = tick;
        }
        long span = Math.max(1, b.time() - a.time());
        long passed = moment - a.time();
        for (int p = 0; p < players.size(); p++) {
            if (p != shot.shooter() - 1) {
                long from = a.places()[p];
                long to = b.places()[p];
                long x = (from >> 32) + ((to >> 32) - (from >> 32)) * passed / span;
                long y = (int) from + ((int) to - (int) from) * passed / span;
                players.set(p, new Point((int) x, (int) y));
            }
        }
        return players;
    }
}
