package synclab.web.internal.painter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Shape;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Theme;

/** The canvas of one panel. It is painted again only when something about it has changed. */
final class PanelLayer {
    private record Place(Area area, double zoom, double density) {}

    final HTMLCanvasElement canvas = (HTMLCanvasElement) Html.of("canvas", "");

    private final CanvasRenderingContext2D pen = (CanvasRenderingContext2D) canvas.getContext("2d");
    private @Nullable Place place;
    private List<Shape> shapes = List.of();
    private boolean dark;

    void show(Panel panel, double zoom) {
        Place wanted = new Place(panel.area(), zoom, Window.current().getDevicePixelRatio());
        if (!wanted.equals(place)) {
            moveTo(wanted);
        } else if (dark == Theme.isDark() && panel.shapes().equals(shapes)) {
            return;
        }
        shapes = panel.shapes();
        dark = Theme.isDark();
        double scale = zoom * wanted.density();
        pen.setTransform(scale, 0, 0, scale, 0, 0);
        pen.clearRect(0, 0, panel.area().width() + 1, panel.area().height() + 1);
        CanvasPainter.paint(pen, shapes);
    }

    private void moveTo(Place wanted) {
        place = wanted;
        Area area = wanted.area();
        int width = (int) Math.max(0, Math.ceil(wanted.zoom() * area.width()));
        int height = (int) Math.max(0, Math.ceil(wanted.zoom() * area.height()));
        canvas.setWidth((int) Math.round(width * wanted.density()));
        canvas.setHeight((int) Math.round(height * wanted.density()));
        setPixels("left", Math.round(wanted.zoom() * area.x()));
        setPixels("top", Math.round(wanted.zoom() * area.y()));
        setPixels("width", width);
        setPixels("height", height);
    }

    private void setPixels(String property, long pixels) {
        canvas.getStyle().setProperty(property, pixels + "px");
    }
}
