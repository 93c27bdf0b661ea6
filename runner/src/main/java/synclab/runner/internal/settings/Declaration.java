package synclab.runner.internal.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/**
 * What {@link Settings} says about one setting, in the form that the dashboard and the hunter read.
 *
 * @param choices every value of a setting whose values have names. It is empty for any other.
 * @param control empty if the dashboard has no control for the setting, or builds one by hand
 * @param huntedValues the hunter draws one of these, so a value that is listed twice is twice as likely
 * @param huntedExtremes values that the hunter draws only rarely, because they make a run slow
 */
public record Declaration<T>(
        Setting<T> setting,
        Section section,
        Unit unit,
        Optional<T> defaultValue,
        List<T> choices,
        Optional<Control> control,
        List<T> huntedValues,
        List<T> huntedExtremes) {
    /**
     * The setting's control in the dashboard: a slider if it has a span, or else a switch or a choice.
     *
     * @param enabledIf the scenarios in which the setting has an effect
     */
    public record Control(SettingGroup group, Optional<SliderSpan> span, Predicate<Scenario> enabledIf) {}

    /** The part of a setting's range that its slider covers. */
    public record SliderSpan(int from, int to, double step) {}
}
