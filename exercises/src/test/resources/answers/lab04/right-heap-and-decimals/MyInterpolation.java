package lab04;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;

/**
 * Right: holds one snapshot from the past and a heap of those to come, and blends in BigDecimal with rounding
 * towards zero.
 */
public final class MyInterpolation implements Interpolation {
    private record Snapshot(int time, Point at) {}

    private final PriorityQueue<Snapshot> ahead = new PriorityQueue<>(Comparator.comparingInt(Snapshot::time));
    private final Set<Integer> queued = new HashSet<>();
    private Snapshot past;

    @Override
    public void onSnapshot(int timeMs, Point position) {
        if ((past == null || timeMs > past.time()) && queued.add(timeMs)) {
            ahead.add(new Snapshot(timeMs, position));
        }
    }

    @Override
    public Point positionAt(int timeMs) {
        while (!ahead.isEmpty() && ahead.peek().time() <= timeMs) {
            past = ahead.remove();
            queued.remove(past.time());
        }
        Snapshot next = ahead.peek();
        if (past == null || next == null) {
            return (past == null ? next : past).at();
        }
        int gone = timeMs - past.time();
        int span = next.time() - past.time();
        return new Point(
                blend(past.at().x(), next.at().x(), gone, span),
                blend(past.at().y(), next.at().y(), gone, span));
    }

    private static int blend(int a, int b, int gone, int span) {
        BigDecimal product = BigDecimal.valueOf(b - a).multiply(BigDecimal.valueOf(gone));
        return a
                + product.divide(BigDecimal.valueOf(span), 0, RoundingMode.DOWN).intValueExact();
    }
}
