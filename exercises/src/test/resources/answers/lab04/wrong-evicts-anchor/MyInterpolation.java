package lab04;

import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;

/**
 * Wrong: the buffer is capped at 10,000 snapshots with no room for the one behind the moment, which is evicted
 * when 10,000 are ahead (rule 2).
 */
public final class MyInterpolation implements Interpolation {
    private final TreeMap<Integer, Point> snapshots = new TreeMap<>();

    @Override
    public void onSnapshot(int timeMs, Point position) {
        snapshots.put(timeMs, position);
        if (snapshots.size() > 10_000) {
            snapshots.pollFirstEntry();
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
