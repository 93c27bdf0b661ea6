package synclab.web.internal.dom;

import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Makes and changes elements. Nothing here takes markup, so a link's or a game's text cannot become any. */
public final class Html {
    private Html() {}

    /** {@code classes} has spaces between its names, and may be empty. */
    public static HTMLElement of(String tag, String classes, HTMLElement... children) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        if (!classes.isEmpty()) {
            element.setClassName(classes);
        }
        add(element, children);
        return element;
    }

    public static HTMLElement text(String tag, String classes, String text) {
        HTMLElement element = of(tag, classes);
        element.setTextContent(text);
        return element;
    }

    public static HTMLElement button(String id, String text, Runnable action) {
        HTMLElement button = with(with(text("button", "", text), "type", "button"), "id", id);
        on(button, "click", event -> action.run());
        return button;
    }

    public static HTMLElement link(String text, String address) {
        return with(text("a", "", text), "href", address);
    }

    public static HTMLElement with(HTMLElement element, String attribute, String value) {
        if (!value.equals(element.getAttribute(attribute))) {
            element.setAttribute(attribute, value);
        }
        return element;
    }

    /** Gives an element the name that a screen reader says. */
    public static HTMLElement named(HTMLElement element, String name) {
        return with(element, "aria-label", name);
    }

    public static void add(HTMLElement parent, HTMLElement... children) {
        for (HTMLElement child : children) {
            parent.appendChild(child);
        }
    }

    public static void fill(HTMLElement parent, List<HTMLElement> children) {
        parent.setTextContent("");
        children.forEach(child -> add(parent, child));
    }

    /** Leaves equal text alone, since writing it again would make a screen reader repeat it. */
    public static void setText(HTMLElement element, String text) {
        if (!text.equals(element.getTextContent())) {
            element.setTextContent(text);
        }
    }

    public static void setShown(HTMLElement element, boolean shown) {
        setFlag(element, "hidden", !shown);
    }

    public static void setEnabled(HTMLElement element, boolean enabled) {
        setFlag(element, "disabled", !enabled);
    }

    public static void on(EventTarget target, String type, Consumer<Event> action) {
        target.addEventListener(type, (EventListener<Event>) action::accept);
    }

    @JSBody(
            params = {"element", "name", "on"},
            script = "element.toggleAttribute(name, !!on);")
    public static native void setFlag(HTMLElement element, String name, boolean on);

    /** Whether the focus is on an element or inside it. */
    @JSBody(params = "element", script = "return element.contains(document.activeElement);")
    public static native boolean hasFocusIn(HTMLElement element);

    /** Moves the focus without scrolling, to something that may not usually take it. A frame never takes its host's. */
    @JSBody(
            params = "element",
            script = "if (element.tabIndex < 0) element.tabIndex = -1;"
                    + "if (window === parent || document.hasFocus()) element.focus({preventScroll: true});")
    public static native void focus(HTMLElement element);

    /** Scrolls as little as will show the element. That scrolls a frame's host too, so a frame must be in use. */
    @JSBody(
            params = "element",
            script = "if (window === parent || document.hasFocus()) element.scrollIntoView({block: 'nearest'});")
    public static native void reveal(HTMLElement element);
}
