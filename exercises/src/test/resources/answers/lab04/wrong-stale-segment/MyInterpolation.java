package lab04;

import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;

/**
 * Wrong: keeps the pair of snapshots in use until the moment passes it or a new one lands ahead of the moment, so
 * a late one between a and the moment is overlooked (rule 2).
 */
public final class MyInterpolation implements Interpolation {
    private final TreeMap<Integer, Point> snapshots = new TreeMap<>();
    private Map.Entry<Integer, Point> a;
    private Map.Entry<Integer, Point> b;
    private int drawn;

    @Override
    public void onSnapshot(int timeMs, Point position) {
        snapshots.put(timeMs, position);
        if (timeMs >= drawn) {
            b = null;
        }
    }

    @Override
    public Point positionAt(int timeMs) {
        drawn = timeMs;
        if (a == null || b == null || timeMs >= b.getKey()) {
            a = snapshots.floorEntry(timeMs);
            b = snapshots.higherEntry(timeMs);
        }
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
