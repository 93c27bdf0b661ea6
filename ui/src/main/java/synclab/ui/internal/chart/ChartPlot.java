package synclab.ui.internal.chart;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import synclab.ui.internal.model.TimeWindow;

/**
 * One thing drawn on a chart.
 *
 * @param label what the legend calls it; empty to leave it out
 * @param points x is in seconds and rises
 */
public record ChartPlot(String label, Style style, Color color, List<Point2D> points) {
    private static final double ROUNDING_ERROR = 1e-9;

    public enum Style {
        LINE,
        DASHED,
        DOTTED,
        /** A diamond at each point. */
        MARKS,
        CROSSES,
        /** A band from each point's x to its y, which is also a time. See {@link Bands}. */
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

    /** Returns the same line without the points in the middle of a straight stretch. Most points of a run are such. */
    ChartPlot corners() {
        if (style.isPoints() || points.size() < 3) {
            return this;
        }
        List<Point2D> kept = new ArrayList<>(List.of(points.get(0)));
        for (int index = 1; index < points.size() - 1; index++) {
            Point2D in = points.get(index).subtract(kept.get(kept.size() - 1));
            Point2D out = points.get(index + 1).subtract(points.get(index));
            if (Math.abs(in.getX() * out.getY() - in.getY() * out.getX()) > ROUNDING_ERROR || in.dotProduct(out) <= 0) {
                kept.add(points.get(index));
            }
        }
        kept.add(points.get(points.size() - 1));
        return new ChartPlot(label, style, color, kept);
    }

    /** Returns the part of a line, or the marks, inside a window. A line that crosses an edge is cut there. */
    ChartPlot within(TimeWindow window) {
        List<Point2D> kept = new ArrayList<>();
        for (int index = 0; index < points.size(); index++) {
            Point2D point = points.get(index);
            if (index > 0 && !style.isPoints()) {
                addCrossing(kept, points.get(index - 1), point, window.from());
                addCrossing(kept, points.get(index - 1), point, window.to());
            }
            if (window.contains(point.getX())) {
                kept.add(point);
            }
        }
        return new ChartPlot(label, style, color, kept);
    }

    private static void addCrossing(List<Point2D> kept, Point2D before, Point2D after, double edge) {
        if (before.getX() < edge && edge < after.getX()) {
            double share = (edge - before.getX()) / (after.getX() - before.getX());
            kept.add(new Point2D(edge, before.getY() + share * (after.getY() - before.getY())));
        }
    }
}
