package synclab.web.internal.dom;

import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSBody;
import synclab.stage.internal.progress.ProgressStore;

/** Keeps a student's progress and choices in the browser. One that forbids storage remembers them until the page closes. */
public final class BrowserStore implements ProgressStore {
    /** Other sites on the same host share the storage. */
    private static final String PREFIX = "synclab.";

    private final Map<String, String> values = new HashMap<>();

    @Override
    public String get(String key) {
        return values.computeIfAbsent(key, unused -> read(PREFIX + key));
    }

    @Override
    public void put(String key, String value) {
        values.put(key, value);
        write(PREFIX + key, value);
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key) || ''; } catch (refused) { return ''; }")
    private static native String read(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { localStorage.setItem(key, value); } catch (refused) {}")
    private static native void write(String key, String value);
}
