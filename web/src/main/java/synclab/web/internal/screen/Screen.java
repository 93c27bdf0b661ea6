package synclab.web.internal.screen;

import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.links.Link;

/** What fills the page under its heading. It is built from a link, and thrown away when another is opened. */
public interface Screen {
    HTMLElement element();

    /** The link that would open the screen as it now is. The page adds the language and the theme. */
    Link link();

    /** Does one frame's work, which must take no more than a few milliseconds. */
    default void frame(long elapsedMicros) {}

    /** Returns whether the screen used the key. Keys that the focused control needs never get here. */
    default boolean press(KeyboardEvent key) {
        return false;
    }

    default void release(KeyboardEvent key) {}

    /** The page has lost the focus, and so will not hear of the keys that come up. */
    default void releaseAll() {}
}
