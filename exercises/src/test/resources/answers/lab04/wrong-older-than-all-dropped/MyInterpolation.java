package lab04;

import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;

/**
 * Wrong: once drawing has begun it ignores a snapshot older than all that it holds, even while the moment is still
 * before the earliest of them (rules 1 and 3).
 */
public final class MyInterpolation implements Interpolation {
    private final TreeMap<Integer, Point> snapshots = new TreeMap<>();
    private boolean drawing;

    @Override
    public void onSnapshot(int timeMs, Point position) {
        if (drawing && timeMs < snapshots.firstKey()) {
            return;
        }
        snapshots.put(timeMs, position);
    }

    @Override
    public Point positionAt(int timeMs) {
        drawing = true;
        Map.Entry<Integer, Point> a = snapshots.floorEntry(timeMs);
        Map.Entry<Integer, Point> b = snapshots.higherEntry(timeMs);
        if (a == null) {
            return b.getValue();
        }
        snapshots.headMap(a.getKey()).clear();
        if (b == null) {
            return a.getValue();
        }
        long gone = (long) timeMs - a.getKey();
        long span = (long) b.getKey() - a.getKey();
        Point from = a.getValue();
        Point to = b.getValue();
        return new Point((int) (from.x() + (to.x() - from.x()) * gone / span), (int)
                (from.y() + (to.y() - from.y()) * gone / span));
    }
}
