package synclab.web.internal.page;

import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.web.internal.dom.Html;

/** Keeps a keyboard's place when the element that had the focus is taken away. */
final class FocusKeeper {
    private FocusKeeper() {}

    /** The id of what has the focus. It is empty for a link, whose user expects to be taken to where it leads. */
    static String placeToKeep() {
        return Optional.ofNullable(HTMLDocument.current().getActiveElement())
                .filter(element -> !element.getTagName().equals("A"))
                .map(HTMLElement::getId)
                .orElse("");
    }

    /**
     * A menu keeps the focus in a screen that has been built again, so that its arrow keys go on to the next item.
     * Otherwise the new screen is read out, from the element that is marked {@code data-entry} if there is one.
     */
    static void restore(String place, HTMLElement main) {
        Html.focus(Optional.ofNullable(HTMLDocument.current().getElementById(place))
                .or(() -> Optional.ofNullable(main.querySelector("[data-entry]")))
                .orElse(main));
    }

    /** Catches the focus of any button that removes itself, as those of a banner do. */
    static void catchDropped(HTMLElement main) {
        Html.on(Window.current(), "click", event -> {
            if (hasDroppedFocus(event)) {
                Html.focus(main);
            }
        });
    }

    @JSBody(params = "click", script = "return !click.target.isConnected && document.activeElement === document.body;")
    private static native boolean hasDroppedFocus(Event click);
}
