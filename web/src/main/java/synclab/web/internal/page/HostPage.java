package synclab.web.internal.page;

import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;

/**
 * The slide or course page that has this page in a frame, if there is one.
 *
 * <p>A frame that has been clicked gets every key, so a presenter could not go on to the next slide. A host that posts
 * {@code synclab:share-keys} is answered with {@code synclab:ready}, and from then on is posted the keys that turn
 * slides, as in {@code synclab:key:PageDown}. Nothing else is ever sent.
 */
final class HostPage {
    private static final Set<String> SLIDE_KEYS =
            Set.of("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Escape");

    private boolean wantsKeys;

    /** A control that was reached with Tab keeps its arrow keys. One that was merely clicked last does not. */
    private boolean isFocusFromPointer;

    private boolean isInView = true;

    /** Call it after the screens' own listener has been added, so that they see each key first. */
    void listen() {
        if (!Browser.isInFrame()) {
            return;
        }
        Window window = Window.current();
        Html.on(window, "message", event -> {
            if (isFromHost(event, "synclab:share-keys")) {
                wantsKeys = true;
                post("synclab:ready");
            }
        });
        Html.on(window, "pointerdown", event -> isFocusFromPointer = true);
        Html.on(window, "keydown", event -> share((KeyboardEvent) event));
        watchView(inView -> isInView = inView);
    }

    /** False while the frame is hidden, or scrolled out of sight. */
    boolean isShowing() {
        return isInView;
    }

    private void share(KeyboardEvent key) {
        String name = key.getKey();
        isFocusFromPointer &= !name.equals("Tab");
        boolean isFree = name.equals("Escape") || isFocusFromPointer || !KeyOwners.isTaken(key);
        boolean isPlain = !key.isCtrlKey() && !key.isAltKey() && !key.isMetaKey();
        if (wantsKeys && SLIDE_KEYS.contains(name) && isFree && isPlain && !isUsed(key)) {
            key.preventDefault();
            post("synclab:key:" + name);
        }
    }

    @JSBody(params = "event", script = "return event.defaultPrevented;")
    private static native boolean isUsed(Event event);

    @JSBody(
            params = {"event", "text"},
            script = "return event.source === parent && event.data === text;")
    private static native boolean isFromHost(Event event, String text);

    /** A deck that was opened from a file has no origin to name. */
    @JSBody(params = "text", script = "parent.postMessage(text, '*');")
    private static native void post(String text);

    @JSBody(
            params = "inView",
            script = "new IntersectionObserver(function(seen) { inView(seen[seen.length - 1].isIntersecting); })"
                    + ".observe(document.body);")
    private static native void watchView(Browser.Outcome inView);
}
