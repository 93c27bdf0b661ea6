package synclab.exercises.internal.brief;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.runner.internal.settings.Section;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;

/**
 * A setting that a design may change.
 *
 * @param path as in {@code --set}, such as {@code statesync.quantum}, or a whole table, such as {@code statesync}
 * @param values all that it may be, each as SyncLab writes it but without quotes. If there are none, it may be anything.
 */
public record FreeSetting(String path, List<String> values) {
    public static FreeSetting any(String path) {
        return new FreeSetting(path, List.of());
    }

    /** Each value is a whole number, a boolean or a word. */
    public static FreeSetting oneOf(String path, Object... values) {
        return new FreeSetting(path, Stream.of(values).map(String::valueOf).toList());
    }

    /** Both ends included. */
    public static FreeSetting between(String path, int least, int most) {
        return new FreeSetting(
                path,
                IntStream.rangeClosed(least, most).mapToObj(Integer::toString).toList());
    }

    public Assignment setTo(String value) {
        return new Assignment(path + " = " + value, path, value);
    }

    /** What the scenario gives, or else the default. Empty for a table, and for a setting that has no value. */
    public Optional<String> valueIn(Scenario scenario) {
        return writtenIn(scenario)
                .or(() -> wholeGameSettings()
                        .filter(setting -> setting.path().equals(path))
                        .findFirst()
                        .flatMap(setting -> writtenIn(spelledOut(scenario, setting))));
    }

    /** The values in a phrase, such as {@code 0 to 8} or {@code mesh or relay}. */
    public String allowed() {
        String last = values.get(values.size() - 1);
        boolean isRange = values.size() > 3
                && values.stream().allMatch(value -> value.matches("\\d{1,9}"))
                && IntStream.range(1, values.size())
                        .allMatch(i -> Integer.parseInt(values.get(i)) == Integer.parseInt(values.get(i - 1)) + 1);
        if (isRange) {
            return values.get(0) + " to " + last;
        }
        return values.size() == 1 ? last : String.join(", ", values.subList(0, values.size() - 1)) + " or " + last;
    }

    /** The settings outside the tables that repeat. */
    static Stream<Setting<?>> wholeGameSettings() {
        return Stream.of(Section.values())
                .filter(section -> !section.repeats())
                .flatMap(section -> section.settings().stream());
    }

    /** Empty if the setting is not given and has no default. */
    static <T> Optional<T> inForce(Scenario scenario, Setting<T> setting) {
        try {
            return Optional.of(scenario.get(setting));
        } catch (NoSuchElementException e) {
            return Optional.empty();
        }
    }

    private static <T> Scenario spelledOut(Scenario scenario, Setting<T> setting) {
        return inForce(scenario, setting)
                .map(value -> scenario.with(setting, value))
                .orElse(scenario);
    }

    private Optional<String> writtenIn(Scenario scenario) {
        return SettingLine.allOf(scenario).stream()
                .filter(line -> line.path().equals(path))
                .map(SettingLine::value)
                .findFirst();
    }
}
