package lab04;

import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;

/**
 * Wrong: drops the middle one of three snapshots in a row with the same position, which is needed again if a late
 * snapshot with another position lands next to it (rule 1).
 */
public final class MyInterpolation implements Interpolation {
    private final TreeMap<Integer, Point> snapshots = new TreeMap<>();

    @Override
    public void onSnapshot(int timeMs, Point position) {
        snapshots.put(timeMs, position);
        Map.Entry<Integer, Point> middle = snapshots.lowerEntry(timeMs);
        if (middle != null && middle.getValue().equals(position)) {
            Map.Entry<Integer, Point> first = snapshots.lowerEntry(middle.getKey());
            if (first != null && first.getValue().equals(position)) {
                snapshots.remove(middle.getKey());
            }
        }
    }

    @Override
    public Point positionAt(int timeMs) {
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
