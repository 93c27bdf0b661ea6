package lab06;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Point;
import synclab.exercises.api.Rewind;

/**
 * Right: stores only the two ends of any pause in which nobody moves, and writes its answer into the list of
 * players that it is given.
 */
public final class MyRewind implements Rewind {
    private final int capMs;
    private final TreeMap<Integer, int[]> history = new TreeMap<>();

    public MyRewind(int capMs) {
        this.capMs = capMs;
    }

    @Override
    public void remember(int timeMs, List<Point> players) {
        int[] packed = new int[2 * players.size()];
        for (int i = 0; i < players.size(); i++) {
            packed[2 * i] = players.get(i).x();
            packed[2 * i + 1] = players.get(i).y();
        }
        Map.Entry<Integer, int[]> last = history.lastEntry();
        if (last != null && Arrays.equals(last.getValue(), packed)) {
            Map.Entry<Integer, int[]> before = history.lowerEntry(last.getKey());
            if (before != null && Arrays.equals(before.getValue(), packed)) {
                history.pollLastEntry();
            }
        }
        history.put(timeMs, packed);
        Integer oldest = history.floorKey(timeMs - capMs);
        if (oldest != null) {
            history.headMap(oldest).clear();
        }
    }

    @Override
    public List<Point> rewind(Shot shot, List<Point> players) {
        int moment = shot.nowMs() - (int) Math.min(capMs, (long) shot.roundTripMs() + shot.interpolationMs());
        int[] picture = pictureAt(moment);
        for (int i = 0; i < players.size(); i++) {
            if (i != shot.shooter() - 1) {
                players.set(i, new Point(picture[2 * i], picture[2 * i + 1]));
            }
        }
        return players;
    }

    private int[] pictureAt(int moment) {
        Map.Entry<Integer, int[]> a = history.floorEntry(moment);
        Map.Entry<Integer, int[]> b = history.higherEntry(moment);
        if (a == null || b == null) {
            return (a == null ? b : a).getValue();
        }
        int[] picture = a.getValue().clone();
        long gone = moment - a.getKey();
        for (int i = 0; i < picture.length; i++) {
            picture[i] += (int) ((b.getValue()[i] - picture[i]) * gone / (b.getKey() - a.getKey()));
        }
        return picture;
    }
}
