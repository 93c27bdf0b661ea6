package synclab.ui.internal.chart;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;

/**
 * One thing drawn on a chart.
 *
 * @param label what the legend calls it; empty to leave it out
 * @param points x is in seconds and rises
 */
public record ChartPlot(String label, Style style, Color color, List<Point2D> points) {
    public enum Style {
        LINE,
        DASHED,
        DOTTED,
        /** A diamond at each point. */
        MARKS,
        CROSSES,
        /** A band of full height from each point's x to its y, which is also a time. */
        BANDS;

        boolean isPoints() {
            return this == MARKS || this == CROSSES;
        }

        /** The lengths of its strokes and gaps, if it is a broken line. */
        List<Double> dashes() {
            return switch (this) {
                case DASHED -> List.of(4.0, 3.0);
                case DOTTED -> List.of(1.5, 2.0);
                default -> List.of();
            };
        }
    }

    /** At most the lowest and the highest point in each pixel, so that peaks survive and drawing stays quick. */
    List<Point2D> thinned(double secondsPerPixel) {
        List<Point2D> kept = new ArrayList<>();
        int start = 0;
        while (start < points.size()) {
            int lowest = start;
            int highest = start;
            int next = start;
            for (;
                    next < points.size()
                            && points.get(next).getX() < points.get(start).getX() + secondsPerPixel;
                    next++) {
                lowest = points.get(next).getY() < points.get(lowest).getY() ? next : lowest;
                highest = points.get(next).getY() > points.get(highest).getY() ? next : highest;
            }
            kept.add(points.get(Math.min(lowest, highest)));
            if (lowest != highest) {
                kept.add(points.get(Math.max(lowest, highest)));
            }
            start = Math.max(next, start + 1);
        }
        return kept;
    }

    /** The bands, with those that would touch on screen joined. */
    List<Point2D> joinedBands(double secondsPerPixel) {
        List<Point2D> joined = new ArrayList<>();
        for (Point2D band : points) {
            Point2D last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null && band.getX() <= last.getY() + secondsPerPixel / 2) {
                joined.set(joined.size() - 1, new Point2D(last.getX(), Math.max(last.getY(), band.getY())));
            } else {
                joined.add(band);
            }
        }
        return joined;
    }
}
