package synclab.web.internal.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Tells a screen's shortcuts from the keys that belong to the browser, or to the control that has the focus. */
final class KeyOwners {
    private KeyOwners() {}

    static boolean isTaken(KeyboardEvent key) {
        if (key.isCtrlKey() || key.isAltKey() || key.isMetaKey()) {
            return true;
        }
        boolean isArrow = key.getKey().startsWith("Arrow");
        // Space presses a button that was reached with Tab, but not one that was merely clicked last.
        return isOn(key, "select, input[type=radio]")
                || (isArrow && isOn(key, "input[type=range]"))
                || (key.getKey().equals(" ") && isOn(key, "button:focus-visible, summary, input[type=checkbox]"));
    }

    @JSBody(
            params = {"event", "selector"},
            script = "return !!event.target.matches && event.target.matches(selector);")
    private static native boolean isOn(KeyboardEvent event, String selector);
}
