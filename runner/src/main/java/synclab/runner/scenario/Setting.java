package synclab.runner.scenario;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.runner.internal.settings.Section;

/** One key of a scenario. {@link Settings} declares them all. */
public final class Setting<T> {
    private final Section section;
    private final String key;
    private final ValueType<T> type;
    private final @Nullable T defaultValue;
    private final String help;

    Setting(Section section, String key, ValueType<T> type, @Nullable T defaultValue, String help) {
        this.section = section;
        this.key = key;
        this.type = type;
        this.defaultValue = defaultValue;
        this.help = help;
    }

    public String key() {
        return key;
    }

    /** Its name in {@code --set}, such as {@code network.latency_ms}. Unlike the key, it is unique. */
    public String path() {
        return section.path(key);
    }

    /** The bounds of a numeric setting. Any other kind throws {@link IllegalStateException}. */
    public Range range() {
        if (type instanceof Range range) {
            return range;
        }
        if (type instanceof RangeOrAuto orAuto) {
            return orAuto.range();
        }
        throw new IllegalStateException(key + " is not a number");
    }

    Section section() {
        return section;
    }

    ValueType<T> type() {
        return type;
    }

    Optional<T> defaultValue() {
        return Optional.ofNullable(defaultValue);
    }

    String help() {
        return help;
    }
}
