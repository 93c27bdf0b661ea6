package lab04;

import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;

/**
 * Wrong: a snapshot at the same position as the one before it in time is dropped as a repeat, so a player who
 * stood still seems to set off early (rule 2).
 */
public final class MyInterpolation implements Interpolation {
    private final TreeMap<Integer, Point> snapshots = new TreeMap<>();

    @Override
    public void onSnapshot(int timeMs, Point position) {
        Map.Entry<Integer, Point> before = snapshots.floorEntry(timeMs);
        if (before == null || !before.getValue().equals(position)) {
            snapshots.put(timeMs, position);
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
        long passed = timeMs - a.getKey();
        long span = b.getKey() - a.getKey();
        return new Point(
                blend(a.getValue().x(), b.getValue().x(), passed, span),
                blend(a.getValue().y(), b.getValue().y(), passed, span));
    }

    private static int blend(int a, int b, long passed, long span) {
        return (int) (a + (b - a) * passed / span);
    }
}
