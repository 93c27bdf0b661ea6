package synclab.web.internal.painter;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;
import synclab.web.internal.dom.Html;

/**
 * Shows a {@link StagePicture}, at whatever size the style sheet gives it. The height that the picture asks for is
 * passed to the style sheet as {@code --wanted-height}.
 */
public final class Picture {
    private final HTMLElement element = Html.with(Html.of("div", "picture"), "role", "img");
    private final Map<String, PanelLayer> layers = new HashMap<>();
    private StagePicture picture = new StagePicture(1, List.of());
    private List<String> shownPanels = List.of();
    private int wantedHeight;

    public Picture(String id) {
        Html.with(element, "id", id);
    }

    public HTMLElement element() {
        return element;
    }

    public void show(StagePicture.Source source) {
        int width = element.getClientWidth();
        int wanted = width < 1 ? wantedHeight : (int) Math.ceil(source.heightAt(width));
        if (wanted != wantedHeight) {
            wantedHeight = wanted;
            element.getStyle().setProperty("--wanted-height", wanted == 0 ? "" : wanted + "px");
        }
        int height = element.getClientHeight();
        if (width < 1 || height < 1) {
            return;
        }
        double scale = scaleOf(element);
        StagePicture drawn = source.draw(width / scale, height / scale);
        picture = new StagePicture(scale * drawn.zoom(), drawn.panels());
        for (Panel panel : picture.panels()) {
            layers.computeIfAbsent(panel.name(), unused -> new PanelLayer()).show(panel, picture.zoom());
        }
        List<String> names = picture.panels().stream().map(Panel::name).toList();
        if (!names.equals(shownPanels)) {
            shownPanels = names;
            Html.fill(
                    element,
                    names.stream()
                            .<HTMLElement>map(name -> requireNonNull(layers.get(name)).canvas)
                            .toList());
        }
    }

    /** Gives a screen reader the picture's own words if it stands still. While it moves they change too fast. */
    public void describe(boolean isMoving, String whileMoving) {
        String spoken = isMoving ? "" : picture.spoken();
        Html.named(element, spoken.isEmpty() ? whileMoving : spoken);
    }

    /** Where a pointer is, in the picture's pixels. */
    public Spot spotOf(Event pointer) {
        MouseEvent mouse = (MouseEvent) pointer;
        TextRectangle box = element.getBoundingClientRect();
        return new Spot(mouse.getClientX() - box.getLeft(), mouse.getClientY() - box.getTop());
    }

    public void onLink(Consumer<Panel.KeyLink> follow) {
        // The picture may move on between a press and its release. But a finger's press may be the start of a scroll.
        Html.on(element, "mousedown", event -> linkUnder(event).ifPresent(follow));
        Html.on(
                element,
                "mousemove",
                event -> element.getStyle()
                        .setProperty("cursor", linkUnder(event).isPresent() ? "pointer" : ""));
    }

    /** A style sheet that sets {@code --scale-with-type} has the picture magnified as much as the type around it. */
    @JSBody(
            params = "element",
            script = "var style = getComputedStyle(element);"
                    + "return style.getPropertyValue('--scale-with-type') ? parseFloat(style.fontSize) / 16 : 1;")
    private static native double scaleOf(HTMLElement element);

    private Optional<Panel.KeyLink> linkUnder(Event pointer) {
        Spot spot = spotOf(pointer);
        return picture.linkAt(spot.x(), spot.y());
    }
}
