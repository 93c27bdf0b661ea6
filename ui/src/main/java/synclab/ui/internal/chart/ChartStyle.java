package synclab.ui.internal.chart;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.text.DecimalFormat;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.RangeType;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.look.Palette;

/**
 * Builds a JFreeChart in the dashboard's look. It draws only numbers: titles and legends are JavaFX labels round it.
 */
public final class ChartStyle {
    static final int FONT_SIZE = 10;

    private static final Font NUMBERS = new Font(Font.SANS_SERIF, Font.PLAIN, FONT_SIZE);
    private static final Polygon DIAMOND = new Polygon(new int[] {0, 4, 0, -4}, new int[] {-4, 0, 4, 0}, 4);
    private static final Shape CROSS = ShapeUtils.createDiagonalCross(3, 0.7f);
    private static final int AXIS_WIDTH = 42;

    private ChartStyle() {}

    static JFreeChart chart(List<ChartPlot> plots, double seconds, double width, boolean timeLabels) {
        NumberAxis time = axis();
        time.setRange(0, seconds);
        time.setNumberFormatOverride(new DecimalFormat("0.## s"));
        time.setTickLabelsVisible(timeLabels);
        time.setTickLabelInsets(new RectangleInsets(1, 12, 0, 12));
        NumberAxis value = axis();
        value.setUpperMargin(0.12);
        value.setAutoRangeMinimumSize(0.02);
        List<Double> values = plots.stream()
                .filter(plot -> plot.style() != ChartPlot.Style.BANDS)
                .flatMap(plot -> plot.points().stream())
                .map(Point2D::getY)
                .toList();
        boolean positive = values.stream().allMatch(y -> y >= 0);
        value.setRangeType(positive ? RangeType.POSITIVE : RangeType.FULL);
        value.setAutoRangeStickyZero(positive);
        if (values.stream().allMatch(y -> y == Math.rint(y))) {
            value.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
            value.setAutoRangeMinimumSize(1);
        }
        value.setTickLabelInsets(new RectangleInsets(1, 2, 1, 3));

        XYSeriesCollection data = new XYSeriesCollection();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer();
        renderer.setDefaultCreateEntities(false);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setDrawOutlines(false);
        XYPlot area = area(new XYPlot(null, time, value, renderer));
        double secondsPerPixel = seconds / Math.max(1, width - AXIS_WIDTH);
        for (ChartPlot plot : plots) {
            if (plot.style() == ChartPlot.Style.BANDS) {
                plot.joinedBands(secondsPerPixel)
                        .forEach(band -> area.addDomainMarker(marker(band, plot.color()), Layer.BACKGROUND));
            } else {
                addSeries(data, renderer, plot, secondsPerPixel);
            }
        }
        area.setDataset(data);
        return framed(area);
    }

    public static JFreeChart framed(XYPlot area) {

        JFreeChart chart = new JFreeChart(null, NUMBERS, area, false);
        chart.setBackgroundPaint(awt(Palette.of(Ink.PAPER)));
        return chart;
    }

    /** Makes a legend entry for an exported chart, which has no JavaFX labels round it. */
    static LegendItem legendItem(ChartPlot plot) {
        LegendItem item = new LegendItem(plot.label(), awt(plot.color()));
        if (plot.style().isPoints()) {
            item.setShape(plot.style() == ChartPlot.Style.CROSSES ? CROSS : DIAMOND);
        } else if (plot.style() != ChartPlot.Style.BANDS) {
            item.setShapeVisible(false);
            item.setLineVisible(true);
            item.setLine(new Line2D.Double(-9, 0, 9, 0));
            item.setLinePaint(awt(plot.color()));
            item.setLineStroke(stroke(plot.style()));
        }
        return item;
    }

    private static void addSeries(
            XYSeriesCollection data, XYLineAndShapeRenderer renderer, ChartPlot plot, double secondsPerPixel) {
        int index = data.getSeriesCount();
        boolean marks = plot.style().isPoints();
        XYSeries series = new XYSeries(index, false, true);
        plot.thinned(secondsPerPixel * (marks ? 8 : 1)).forEach(point -> series.add(point.getX(), point.getY(), false));
        data.addSeries(series);
        renderer.setSeriesPaint(index, awt(plot.color()));
        renderer.setSeriesLinesVisible(index, !marks);
        renderer.setSeriesShapesVisible(index, marks);
        renderer.setSeriesShape(index, plot.style() == ChartPlot.Style.CROSSES ? CROSS : DIAMOND);
        renderer.setSeriesStroke(index, stroke(plot.style()));
    }

    public static BasicStroke stroke(ChartPlot.Style style) {
        List<Double> dashes = style.dashes();
        float[] pattern = dashes.isEmpty()
                ? null
                : new float[] {dashes.get(0).floatValue(), dashes.get(1).floatValue()};
        float width = style == ChartPlot.Style.DASHED ? 1.3f : 1.8f;
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, pattern, 0);
    }

    public static XYPlot area(XYPlot area) {
        area.setBackgroundPaint(awt(Palette.of(Ink.BOARD)));
        area.setOutlineVisible(false);
        area.setInsets(new RectangleInsets(5, 0, 3, 15));
        area.setAxisOffset(RectangleInsets.ZERO_INSETS);
        area.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        area.setDomainGridlinesVisible(false);
        area.setRangeGridlinePaint(awt(Palette.of(Ink.GRID_LINE)));
        area.setRangeGridlineStroke(new BasicStroke(1));
        // The same width on every chart, so that their playheads line up.
        AxisSpace space = new AxisSpace();
        space.setLeft(AXIS_WIDTH);
        area.setFixedRangeAxisSpace(space);
        return area;
    }

    public static NumberAxis axis() {
        NumberAxis axis = new NumberAxis();
        axis.setTickLabelFont(NUMBERS);
        axis.setTickLabelPaint(awt(Palette.of(Ink.MUTED)));
        axis.setAxisLinePaint(awt(Palette.of(Ink.BORDER)));
        axis.setTickMarksVisible(false);
        return axis;
    }

    private static IntervalMarker marker(Point2D band, Color color) {
        return new IntervalMarker(band.getX(), band.getY(), awt(color), new BasicStroke(0), null, null, 0.35f);
    }

    public static java.awt.Color awt(Color color) {
        return new java.awt.Color((float) color.getRed(), (float) color.getGreen(), (float) color.getBlue());
    }
}
