package synclab.ui.internal.chart;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.List;
import javafx.scene.paint.Color;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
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
    static final int AXIS_WIDTH = 42;

    private ChartStyle() {}

    public static JFreeChart framed(XYPlot area) {

        JFreeChart chart = new JFreeChart(null, NUMBERS, area, false);
        chart.setBackgroundPaint(awt(Palette.of(Ink.PAPER)));
        return chart;
    }

    /** Makes a legend entry for an exported chart, which has no JavaFX labels round it. */
    static LegendItem legendItem(ChartPlot plot) {
        LegendItem item = new LegendItem(plot.label(), awt(plot.color()));
        if (plot.style().isPoints()) {
            item.setShape(shape(plot.style()));
        } else if (plot.style() != ChartPlot.Style.BANDS) {
            item.setShapeVisible(false);
            item.setLineVisible(true);
            item.setLine(new Line2D.Double(-9, 0, 9, 0));
            item.setLinePaint(awt(plot.color()));
            item.setLineStroke(stroke(plot.style()));
        }
        return item;
    }

    static Shape shape(ChartPlot.Style style) {
        return style == ChartPlot.Style.CROSSES ? CROSS : DIAMOND;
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

    public static java.awt.Color awt(Color color) {
        return new java.awt.Color((float) color.getRed(), (float) color.getGreen(), (float) color.getBlue());
    }
}
