package synclab.ui.internal.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import synclab.ui.internal.model.TimeWindow;

/**
 * Lays out bands, such as stalls. Where they can be told apart, each is a bar of full height. Where they would merge into
 * a wall, each bar covers an equal stretch of time, and its height is the share of that time which the bands cover.
 */
final class Bands {
    /** From one moment to another, in seconds, and a share of the chart's height. */
    record Bar(double from, double to, double height) {}

    /** A narrower gap between two bands cannot be seen. */
    private static final double VISIBLE_GAP_PIXELS = 3;

    /** More gaps than this that cannot be seen, and the bands are a wall. */
    private static final int MOST_HIDDEN_GAPS = 6;

    private static final double BAR_PIXELS = 14;

    /** Consecutive ticks of a slow clock leave a gap of a few milliseconds, which is no break in a stall. */
    private static final double SAME_BAND_SHARE = 0.25;

    private Bands() {}

    static List<Bar> layOut(List<Point2D> bands, TimeWindow window, double secondsPerPixel) {
        List<Bar> whole = joined(bands);
        List<Bar> visible = whole.stream()
                .filter(band -> band.to() > window.from() && band.from() < window.to())
                .toList();
        long hiddenGaps = IntStream.range(1, visible.size())
                .filter(index ->
                        visible.get(index).from() - visible.get(index - 1).to() < VISIBLE_GAP_PIXELS * secondsPerPixel)
                .count();
        if (hiddenGaps > MOST_HIDDEN_GAPS) {
            return shares(visible, window, secondsPerPixel);
        }
        return visible.stream()
                .map(band -> new Bar(band.from(), Math.max(band.to(), band.from() + secondsPerPixel), 1))
                .toList();
    }

    private static List<Bar> joined(List<Point2D> bands) {
        List<Bar> joined = new ArrayList<>();
        for (Point2D band : bands) {
            Bar last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null && band.getX() <= last.to() + SAME_BAND_SHARE * (band.getY() - band.getX())) {
                joined.set(joined.size() - 1, new Bar(last.from(), Math.max(last.to(), band.getY()), 1));
            } else {
                joined.add(new Bar(band.getX(), band.getY(), 1));
            }
        }
        return joined;
    }

    private static List<Bar> shares(List<Bar> bands, TimeWindow window, double secondsPerPixel) {
        int count = (int) Math.ceil(window.length() / (BAR_PIXELS * secondsPerPixel));
        List<Bar> bars = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            double from = window.at(index / (double) count);
            double to = window.at((index + 1.0) / count);
            double covered = bands.stream()
                    .mapToDouble(band -> Math.max(0, Math.min(to, band.to()) - Math.max(from, band.from())))
                    .sum();
            if (covered > 0) {
                // The gap of a pixel tells these bars from one long band.
                bars.add(new Bar(from, to - secondsPerPixel, covered / (to - from)));
            }
        }
        return bars;
    }
}
