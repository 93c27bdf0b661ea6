package synclab.ui.internal.chart;

import java.awt.Paint;
import java.text.DecimalFormat;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.TickUnitSource;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.model.TimeWindow;

/** Fills one JFreeChart with picture after picture, since building a new chart costs more than changing its data. */
final class TimePlotter {
    private static final TickUnitSource WHOLE_TICKS = NumberAxis.createIntegerTickUnits();
    private static final TickUnitSource ANY_TICKS = NumberAxis.createStandardTickUnits();
    private static final int MARK_PIXELS = 8;
    private static final double BAND_OPACITY = 0.55;

    private final NumberAxis time = ChartStyle.axis();
    private final NumberAxis value = ChartStyle.axis();
    private final XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer();
    private final JFreeChart chart;

    TimePlotter() {
        time.setNumberFormatOverride(new DecimalFormat("0.## s"));
        time.setTickLabelInsets(new RectangleInsets(1, 12, 0, 12));
        value.setTickLabelInsets(new RectangleInsets(1, 2, 1, 3));
        renderer.setDefaultCreateEntities(false);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setDrawOutlines(false);
        chart = ChartStyle.framed(ChartStyle.area(new XYPlot(null, time, value, renderer)));
    }

    JFreeChart plot(TimePicture picture, double width) {
        TimeWindow window = picture.window();
        time.setRange(window.from(), window.to());
        time.setTickLabelsVisible(picture.timeLabels());
        value.setRange(picture.range().low(), picture.range().high());
        value.setStandardTickUnits(picture.range().whole() ? WHOLE_TICKS : ANY_TICKS);
        renderer.removeAnnotations();
        XYSeriesCollection data = new XYSeriesCollection();
        double secondsPerPixel = window.length() / Math.max(1, width - ChartStyle.AXIS_WIDTH);
        // The ghost comes first, so that the present run is drawn over it.
        for (List<ChartPlot> plots :
                List.of(picture.spec().ghost().plots(), picture.spec().plots())) {
            for (ChartPlot plot : plots) {
                if (plot.style() == ChartPlot.Style.BANDS) {
                    addBands(plot, picture, secondsPerPixel);
                } else {
                    addSeries(data, plot.corners().within(window), secondsPerPixel);
                }
            }
        }
        chart.getXYPlot().setDataset(data);
        return chart;
    }

    private void addBands(ChartPlot plot, TimePicture picture, double secondsPerPixel) {
        Paint paint = ChartStyle.awt(Palette.of(Ink.BOARD).interpolate(plot.color(), BAND_OPACITY));
        ValueRange range = picture.range();
        for (Bands.Bar bar : Bands.layOut(plot.points(), picture.window(), secondsPerPixel)) {
            double top = range.low() + bar.height() * (range.high() - range.low());
            renderer.addAnnotation(
                    new XYBoxAnnotation(bar.from(), range.low(), bar.to(), top, null, null, paint), Layer.BACKGROUND);
        }
    }

    private void addSeries(XYSeriesCollection data, ChartPlot plot, double secondsPerPixel) {
        int index = data.getSeriesCount();
        boolean marks = plot.style().isPoints();
        XYSeries series = new XYSeries(index, false, true);
        plot.thinned(secondsPerPixel * (marks ? MARK_PIXELS : 1))
                .forEach(point -> series.add(point.getX(), point.getY(), false));
        data.addSeries(series);
        renderer.setSeriesPaint(index, ChartStyle.awt(plot.color()));
        renderer.setSeriesLinesVisible(index, !marks);
        renderer.setSeriesShapesVisible(index, marks);
        renderer.setSeriesShape(index, ChartStyle.shape(plot.style()));
        renderer.setSeriesStroke(index, ChartStyle.stroke(plot.style()));
    }
}
