package lab04;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;

/** Right: it keeps one snapshot behind the moment and a heap of those ahead, and blends with BigInteger. */
public final class MyInterpolation implements Interpolation {
    private record Snapshot(int time, Point position) {}

    private final PriorityQueue<Snapshot> ahead = new PriorityQueue<>(Comparator.comparingInt(Snapshot::time));
    private final Set<Integer> queued = new HashSet<>();
    private Snapshot behind;
    private int moment = Integer.MIN_VALUE;

    @Override
    public void onSnapshot(int timeMs, Point position) {
        if (queued.add(timeMs)) {
            ahead.add(new Snapshot(timeMs, position));
        }
        drain();
    }

    @Override
    public Point positionAt(int timeMs) {
        moment = timeMs;
        drain();
        Snapshot next = ahead.peek();
        if (behind == null || next == null) {
            return (behind == null ? next : behind).position();
        }
        return new Point(
                blend(behind.position().x(), next.position().x(), next.time()),
                blend(behind.position().y(), next.position().y(), next.time()));
    }

    private void drain() {
        while (!ahead.isEmpty() && ahead.peek().time() <= moment) {
            Snapshot passed = ahead.poll();
            queued.remove(passed.time());
            if (behind == null || passed.time() > behind.time()) {
                behind = passed;
            }
        }
    }

    private int blend(int a, int b, int nextTime) {
        return a
                + BigInteger.valueOf(b - a)
                        .multiply(BigInteger.valueOf(moment - behind.time()))
                        .divide(BigInteger.valueOf(nextTime - behind.time()))
                        .intValueExact();
    }
}
