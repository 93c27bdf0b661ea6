package synclab.web.internal.controls;

import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import synclab.stage.internal.picture.Spot;
import synclab.web.internal.dom.Html;

/** Follows the one finger, or the mouse, that went down on an element, wherever it slides. Other fingers are left to others. */
public final class HeldPointer {
    private static final int NONE = Integer.MIN_VALUE;

    private int held = NONE;

    /** {@code onMove} is given the press too. */
    public HeldPointer(HTMLElement element, Consumer<MouseEvent> onMove, Runnable onEnd) {
        Html.on(element, "pointerdown", event -> {
            // The newest finger takes over, so a release that was never reported cannot block the element.
            held = idOf(event);
            capture(element, held);
            onMove.accept((MouseEvent) event);
        });
        Html.on(element, "pointermove", event -> {
            if (idOf(event) == held) {
                onMove.accept((MouseEvent) event);
            }
        });
        for (String end : List.of("pointerup", "pointercancel", "lostpointercapture")) {
            Html.on(element, end, event -> {
                if (idOf(event) == held) {
                    held = NONE;
                    onEnd.run();
                }
            });
        }
    }

    /** Stops following, with no word to the listener. */
    public void forget() {
        held = NONE;
    }

    /** Keeps a long press or a double tap on the element from opening a menu, selecting or zooming. */
    public static void claimTouches(HTMLElement element) {
        Html.on(element, "touchstart", Event::preventDefault);
        Html.on(element, "contextmenu", Event::preventDefault);
    }

    /** Where the pointer is, from the element's centre. The element's edges are at -1 and 1. */
    public static Spot offsetIn(HTMLElement element, MouseEvent pointer) {
        TextRectangle box = element.getBoundingClientRect();
        return new Spot(
                2.0 * (pointer.getClientX() - box.getLeft()) / Math.max(1, box.getWidth()) - 1,
                2.0 * (pointer.getClientY() - box.getTop()) / Math.max(1, box.getHeight()) - 1);
    }

    @JSBody(params = "event", script = "return event.pointerType === 'touch';")
    public static native boolean isFinger(Event event);

    @JSBody(params = "event", script = "return event.pointerId;")
    private static native int idOf(Event event);

    /** The pointer may be gone already. */
    @JSBody(
            params = {"element", "id"},
            script = "try { element.setPointerCapture(id); } catch (gone) {}")
    private static native void capture(HTMLElement element, int id);
}
