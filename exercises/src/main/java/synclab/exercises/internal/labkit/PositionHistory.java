package synclab.exercises.internal.labkit;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import synclab.exercises.api.Point;
import synclab.exercises.internal.sequences.Luck;

/** One player's positions at known times, interpolated for the times between. Labs 4 and 6 share this rule. */
public final class PositionHistory {
    /** A place at a moment. */
    public record Sample(int timeMs, Point point) {}

    private final NavigableMap<Integer, Sample> samples = new TreeMap<>();

    /**
     * Returns a random walk from time 0. Each leg moves a whole number of units a millisecond, so interpolating it
     * never rounds.
     */
    public static List<Sample> atWholeSpeeds(Luck luck) {
        List<Sample> walk = new ArrayList<>(List.of(new Sample(0, luck.point(100_000, 150_000))));
        for (int leg = 0; leg < 150; leg++) {
            Sample last = walk.get(leg);
            int gap = luck.between(20, 200);
            // It heads for the middle of the board, and so stays on it.
            IntUnaryOperator onward = at -> at + (at < 125_000 ? gap : -gap) * luck.between(1, 99);
            walk.add(new Sample(
                    last.timeMs() + gap,
                    new Point(
                            onward.applyAsInt(last.point().x()),
                            onward.applyAsInt(last.point().y()))));
        }
        return walk;
    }

    public void add(Sample sample) {
        samples.put(sample.timeMs(), sample);
    }

    /** The nearest sample at or before this moment, or else the first. */
    public Sample before(int timeMs) {
        return Objects.requireNonNullElse(samples.floorEntry(timeMs), samples.firstEntry())
                .getValue();
    }

    /** The nearest sample after this moment, or else the last. */
    public Sample after(int timeMs) {
        return Objects.requireNonNullElse(samples.higherEntry(timeMs), samples.lastEntry())
                .getValue();
    }

    public Point at(int timeMs) {
        return blend(before(timeMs), after(timeMs), timeMs);
    }

    /** The position at this time on the straight line through two samples. */
    public static Point blend(Sample from, Sample to, int timeMs) {
        long span = (long) to.timeMs() - from.timeMs();
        long elapsed = (long) timeMs - from.timeMs();
        return span == 0 ? from.point() : onEachAxis(from, to, distance -> (int) (distance * elapsed / span));
    }

    /** On each axis, adds {@code share} of the distance between the samples to the first one's position. */
    public static Point onEachAxis(Sample from, Sample to, IntUnaryOperator share) {
        Point start = from.point();
        return new Point(
                start.x() + share.applyAsInt(to.point().x() - start.x()),
                start.y() + share.applyAsInt(to.point().y() - start.y()));
    }

    public static boolean differByRounding(Point first, Point second) {
        return Math.abs((long) first.x() - second.x()) <= 1 && Math.abs((long) first.y() - second.y()) <= 1;
    }
}
