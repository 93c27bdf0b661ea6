package synclab.ui.internal.kit;

import javafx.scene.canvas.GraphicsContext;

/** Draws arrows on a canvas. */
public final class Arrows {
    private static final double SPREAD = 0.45;

    private Arrows() {}

    /** Draws the line in the pen's stroke colour and the head in its fill. An arrow shorter than its head gets none. */
    public static void draw(GraphicsContext pen, double fromX, double fromY, double toX, double toY, double head) {
        pen.strokeLine(fromX, fromY, toX, toY);
        if (Math.hypot(toX - fromX, toY - fromY) >= head) {
            double angle = Math.atan2(toY - fromY, toX - fromX);
            pen.fillPolygon(
                    new double[] {toX, toX - head * Math.cos(angle - SPREAD), toX - head * Math.cos(angle + SPREAD)},
                    new double[] {toY, toY - head * Math.sin(angle - SPREAD), toY - head * Math.sin(angle + SPREAD)},
                    3);
        }
    }
}
