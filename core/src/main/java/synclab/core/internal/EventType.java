package synclab.core.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import synclab.core.Probe;

/**
 * Declares a kind of event that carries only numbers. The trace, its JSON and the dashboard's list of events all follow
 * from this declaration, so the event needs no method in {@link Probe} and no class of its own.
 *
 * @param name what the trace calls the event, such as {@code "resync"}
 * @param fields what the trace calls its numbers, in order
 */
public record EventType(String name, List<String> fields) {
    /** A probe that also takes declared events. */
    public interface Listener {
        void happened(String name, Map<String, Long> fields);
    }

    /** Reports that the event has just happened, with one value for each field. */
    public void report(Probe probe, long... values) {
        if (values.length != fields.size()) {
            throw new IllegalArgumentException(name + " needs one value for each of " + fields);
        }
        if (probe instanceof Listener listener) {
            Map<String, Long> named = new LinkedHashMap<>();
            for (int i = 0; i < values.length; i++) {
                named.put(fields.get(i), values[i]);
            }
            listener.happened(name, Collections.unmodifiableMap(named));
        }
    }
}
