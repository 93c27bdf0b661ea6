package synclab.runner.scenario;

import java.util.List;
import java.util.Optional;

/**
 * Typical connections, with the figures that Roblox documents for its network simulator. There jitter only
 * adds to the delay. Here it goes both ways, so it is halved and the latency is the middle of the range.
 */
public enum Preset {
    NONE("none", 0, 0, 0),
    FIBRE("fibre", 8, 0, 0),
    CABLE("cable", 25, 3, 0),
    WIFI("wifi", 30, 12, 20),
    MOBILE_4G("4g", 45, 20, 40),
    MOBILE_3G("3g", 150, 70, 50);

    private final String key;
    private final int latencyMicros;
    private final int jitterMicros;
    private final int lossBasisPoints;

    Preset(String key, int delayMillis, int addedJitterMillis, int lossBasisPoints) {
        this.key = key;
        this.jitterMicros = 500 * addedJitterMillis;
        this.latencyMicros = 1000 * delayMillis + jitterMicros;
        this.lossBasisPoints = lossBasisPoints;
    }

    /** The name used in files and flags. */
    String key() {
        return key;
    }

    /** The settings that a preset stands for. */
    static List<Setting<?>> settings() {
        return List.of(Settings.LATENCY_MS, Settings.JITTER_MS, Settings.LOSS_PERCENT);
    }

    /** The preset's value for one of {@link #settings}, in thousandths of that setting's smallest step. */
    Optional<Integer> thousandthsOf(Setting<?> setting) {
        int index = this == NONE ? -1 : settings().indexOf(setting);
        return index < 0
                ? Optional.empty()
                : Optional.of(List.of(latencyMicros, jitterMicros, 1000 * lossBasisPoints)
                        .get(index));
    }
}
