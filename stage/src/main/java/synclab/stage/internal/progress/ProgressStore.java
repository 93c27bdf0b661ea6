package synclab.stage.internal.progress;

import java.util.HashMap;
import java.util.Map;

/** Where a student's progress is kept: a few strings, each under a short key. Neither method throws. */
public interface ProgressStore {
    /** Returns what was last put under the key, or the empty string if nothing was. */
    String get(String key);

    void put(String key, String value);

    /** A store that starts empty, and lasts only as long as the object. */
    static ProgressStore inMemory() {
        Map<String, String> values = new HashMap<>();
        return new ProgressStore() {
            @Override
            public String get(String key) {
                return values.getOrDefault(key, "");
            }

            @Override
            public void put(String key, String value) {
                values.put(key, value);
            }
        };
    }
}
