package synclab.ui.internal.painter;

import javafx.scene.canvas.GraphicsContext;
import synclab.stage.internal.picture.Panel;
import synclab.ui.internal.kit.PictureCanvas;

/** Paints one panel of a picture. */
final class PanelCanvas extends PictureCanvas<PanelCanvas.Zoomed> {
    record Zoomed(Panel panel, double zoom) {}

    @Override
    public void paint(GraphicsContext pen, Zoomed zoomed, double width, double height) {
        pen.scale(zoomed.zoom(), zoomed.zoom());
        ShapePainter.paint(pen, zoomed.panel().shapes());
    }
}
