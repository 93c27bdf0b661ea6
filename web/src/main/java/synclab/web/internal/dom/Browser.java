package synclab.web.internal.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What the page asks of the browser itself. */
public final class Browser {
    /** Is told the browser's yes or no, such as whether it did as it was asked. */
    @JSFunctor
    public interface Outcome extends JSObject {
        void accept(boolean done);
    }

    private Browser() {}

    public static boolean wantsLessMotion() {
        return matches("(prefers-reduced-motion: reduce)");
    }

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    public static native boolean matches(String query);

    /** Tells the outcome each time that a media query starts or stops matching. */
    @JSBody(
            params = {"query", "outcome"},
            script = "matchMedia(query).addEventListener('change', function(now) { outcome(now.matches); });")
    public static native void watch(String query, Outcome outcome);

    @JSBody(script = "return navigator.language || '';")
    public static native String language();

    @JSBody(script = "return performance.now();")
    public static native double millis();

    @JSBody(script = "return window !== parent;")
    public static native boolean isInFrame();

    @JSBody(script = "return location.href;")
    public static native String address();

    /** Changes the address with no new entry in the history. A sandboxed frame may not, and loses nothing by it. */
    @JSBody(params = "fragment", script = "try { history.replaceState(null, '', fragment); } catch (refused) {}")
    public static native void replaceFragment(String fragment);

    /** Goes to another link of this page, from which Back returns. The link that is already in the address is opened again. */
    @JSBody(
            params = "fragment",
            script =
                    "if (location.hash === fragment) dispatchEvent(new Event('hashchange')); else location.hash = fragment;")
    public static native void go(String fragment);

    /** A page that was served without HTTPS has no clipboard. */
    @JSBody(
            params = {"text", "outcome"},
            script =
                    "if (!navigator.clipboard) return outcome(false);"
                            + "navigator.clipboard.writeText(text).then(function() { outcome(true); }, function() { outcome(false); });")
    public static native void copy(String text, Outcome outcome);

    @JSBody(
            params = {"name", "text"},
            script = "var link = document.createElement('a'); link.download = name;"
                    + "link.href = URL.createObjectURL(new Blob([text], {type: 'application/toml'})); link.click();")
    public static native void download(String name, String text);
}
