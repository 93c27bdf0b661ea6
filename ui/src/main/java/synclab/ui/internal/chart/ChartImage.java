package synclab.ui.internal.chart;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import java.util.function.DoubleFunction;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.transform.Affine;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.plot.XYPlot;
import org.jspecify.annotations.Nullable;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;

/** Draws the JFreeChart that a function gives for its width. */
public final class ChartImage extends PictureCanvas<DoubleFunction<JFreeChart>> {
    private final ChartCanvas canvas;
    private final Magnified magnified = new Magnified();
    private final Runnable afterPainting;
    private Rectangle2D dataArea = new Rectangle2D.Double(0, 0, 1, 1);

    public ChartImage(Runnable afterPainting) {
        this(new ChartCanvas(null), afterPainting);
    }

    private ChartImage(ChartCanvas canvas, Runnable afterPainting) {
        super(canvas);
        this.canvas = canvas;
        this.afterPainting = afterPainting;
        // A ChartCanvas pans and zooms under the mouse. Leave the mouse to the owner of this image instead.
        canvas.setMouseTransparent(true);
    }

    /** The part inside the axes, as last drawn. */
    public Rectangle2D dataArea() {
        return dataArea;
    }

    /** Clears the chart, or the canvas would redraw it once for the new width and again for the new height. */
    @Override
    public void beforeResize() {
        canvas.setChart(null);
    }

    @Override
    public void paint(GraphicsContext pen, DoubleFunction<JFreeChart> chart, double width, double height) {
        // JFreeChart-FX keeps a transform and a font of its own, and assumes that the canvas starts with the same.
        double zoom = pen.getTransform().getMxx();
        pen.setTransform(new Affine());
        pen.setTextBaseline(VPos.BASELINE);
        pen.setFont(Palette.plain(ChartStyle.FONT_SIZE));
        magnified.chart = chart.apply(width);
        magnified.zoom = zoom;
        canvas.setChart(magnified);
        dataArea = canvas.getRenderingInfo().getPlotInfo().getDataArea();
        afterPainting.run();
    }

    /** Draws another chart larger, so that it stays sharp in projector mode. */
    private static final class Magnified extends JFreeChart {
        private @Nullable JFreeChart chart;
        private double zoom = 1;

        Magnified() {
            super(new XYPlot());
        }

        @Override
        public void draw(Graphics2D pen, Rectangle2D area, @Nullable Point2D anchor, ChartRenderingInfo info) {
            AffineTransform plain = pen.getTransform();
            pen.scale(zoom, zoom);
            Objects.requireNonNull(chart)
                    .draw(pen, new Rectangle2D.Double(0, 0, area.getWidth() / zoom, area.getHeight() / zoom), info);
            pen.setTransform(plain);
        }
    }
}
