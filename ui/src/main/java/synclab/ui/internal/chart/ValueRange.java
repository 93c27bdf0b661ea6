package synclab.ui.internal.chart;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import synclab.ui.internal.model.TimeWindow;

/**
 * The extent of a chart's value axis.
 *
 * @param whole whether it is labelled only in whole numbers
 */
public record ValueRange(double low, double high, boolean whole) {
    /** A ghost may stretch the axis to this many times the present run's extent. Beyond that it leaves the chart. */
    private static final double GHOST_STRETCH = 3;

    private static final double MARGIN = 0.08;

    /** Positions are in thousandths of a cell, and a desync by one of those must still show. */
    private static final double SMALLEST_FRACTION = 0.002;

    /** Returns the range for one chart, such that all the charts of the same quantity can be compared by eye. */
    static ValueRange of(ChartSpec spec, List<ChartSpec> alike, TimeWindow window, boolean zoomed) {
        if (spec.scaling() instanceof ChartSpec.Scaling.Percent) {
            return new ValueRange(0, 100, true);
        }
        if (zoomed && spec.scaling() instanceof ChartSpec.Scaling.Climbing climbing) {
            // Two engines may be hundreds of frames apart by then, so they share the axis's length but not its start.
            DoubleSummaryStatistics shown = statistics(spec.plots().stream()
                    .filter(plot -> plot.style() == ChartPlot.Style.LINE)
                    .map(plot -> plot.within(window)));
            if (shown.getCount() > 0) {
                double low = Math.floor(shown.getMin());
                return padded(low, Math.max(shown.getMax(), low + climbing.perSecond() * window.length()), true);
            }
        }
        List<ChartPlot> present =
                alike.stream().flatMap(each -> each.plots().stream()).toList();
        List<ChartPlot> ghosts =
                alike.stream().flatMap(each -> each.ghost().plots().stream()).toList();
        DoubleSummaryStatistics now = statistics(present.stream());
        DoubleSummaryStatistics before = statistics(ghosts.stream());
        double low = Math.min(0, now.getMin());
        double high = Math.max(0, now.getMax());
        // A run that lies flat on zero has no shape to lose.
        double room = high > low ? (GHOST_STRETCH - 1) * (high - low) : Double.MAX_VALUE;
        return padded(
                Math.max(low - room, Math.min(low, before.getMin())),
                Math.min(high + room, Math.max(high, before.getMax())),
                values(Stream.concat(present.stream(), ghosts.stream())).allMatch(value -> value == Math.rint(value)));
    }

    private static ValueRange padded(double low, double high, boolean whole) {
        double size = Math.max(high - low, whole ? 1 : SMALLEST_FRACTION);
        return new ValueRange(low < 0 ? low - MARGIN * size : low, low + (1 + MARGIN) * size, whole);
    }

    private static DoubleSummaryStatistics statistics(Stream<ChartPlot> plots) {
        return values(plots).summaryStatistics();
    }

    private static DoubleStream values(Stream<ChartPlot> plots) {
        return plots.filter(plot -> plot.style() != ChartPlot.Style.BANDS)
                .flatMap(plot -> plot.points().stream())
                .mapToDouble(Point2D::getY);
    }
}
