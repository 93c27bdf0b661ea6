package lab06;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import synclab.exercises.api.Point;
import synclab.exercises.api.Rewind;

/**
 * Wrong: with nothing to rewind it returns the present positions instead of those of the last remembered tick
 * (rule 3).
 */
public final class MyRewind implements Rewind {
    private final int capMs;
    private final TreeMap<Integer, int[]> history = new TreeMap<>();

    public MyRewind(int capMs) {
        this.capMs = capMs;
    }

    @Override
    public void remember(int timeMs, List<Point> players) {
        int[] flat = new int[2 * players.size()];
        for (int p = 0; p < players.size(); p++) {
            flat[2 * p] = players.get(p).x();
            flat[2 * p + 1] = players.get(p).y();
        }
        history.put(timeMs, flat);
        Integer oldest = history.floorKey(timeMs - capMs);
        if (oldest != null) {
            history.headMap(oldest).clear();
        }
    }

    @Override
    public List<Point> rewind(Shot shot, List<Point> players) {
        int moment = shot.nowMs() - Math.min(capMs, shot.roundTripMs() + shot.interpolationMs());
        if (moment == shot.nowMs()) {
            return players;
        }
        int t = Math.max(history.firstKey(), Math.min(history.lastKey(), moment));
        int ta = history.floorKey(t);
        int tb = history.ceilingKey(t);
        int[] a = history.get(ta);
        int[] b = history.get(tb);
        List<Point> picture = new ArrayList<>();
        for (int p = 0; p < players.size(); p++) {
            picture.add(new Point(
                    blend(a[2 * p], b[2 * p], t - ta, tb - ta), blend(a[2 * p + 1], b[2 * p + 1], t - ta, tb - ta)));
        }
        picture.set(shot.shooter() - 1, players.get(shot.shooter() - 1));
        return picture;
    }

    private static int blend(int a, int b, int passed, int span) {
        return span == 0 ? a : a + (b - a) * passed / span;
    }
}
