package synclab.runner.internal.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.runner.scenario.Expectation;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/** One table of a {@link ScenarioTables}. Its lines keep the order in which they were added. */
public record SettingTable(Section section, List<Line> lines) {
    /** One line of the table. */
    public sealed interface Line {}

    /** A line that gives a setting its value. */
    public record Given<T>(Setting<T> setting, T value) implements Line {}

    /** A line of {@code [expect]}, or of one engine's {@code [expect.NAME]}. */
    public record Expected(Expectation expectation) implements Line {}

    public SettingTable(Section section) {
        this(section, new ArrayList<>());
    }

    @SuppressWarnings("unchecked") // A Given holds a value of its own setting's type.
    public <T> Optional<T> find(Setting<T> setting) {
        int index = indexOf(setting);
        return index < 0 ? Optional.empty() : Optional.of(((Given<T>) lines.get(index)).value());
    }

    public boolean has(Setting<?> setting) {
        return indexOf(setting) >= 0;
    }

    public <T> void put(Setting<T> setting, T value) {
        if (has(setting)) {
            lines.set(indexOf(setting), new Given<>(setting, value));
        } else {
            lines.add(new Given<>(setting, value));
        }
    }

    public void remove(Setting<?> setting) {
        if (has(setting)) {
            lines.remove(indexOf(setting));
        }
    }

    /** Gives a player this source of inputs, in place of any other. */
    public <T> void putInputSource(Setting<T> source, T value) {
        List.of(Settings.INPUTS, Settings.KEYS, Settings.BOT).forEach(this::remove);
        put(source, value);
    }

    private int indexOf(Setting<?> setting) {
        for (int index = 0; index < lines.size(); index++) {
            if (lines.get(index) instanceof Given<?> given && given.setting() == setting) {
                return index;
            }
        }
        return -1;
    }
}
