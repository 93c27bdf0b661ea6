package synclab.stage.internal.controls;

import java.util.Optional;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.SpecialCase;
import synclab.stage.internal.messages.Units;

/** How a control writes a setting's value, and its line of help. */
public final class ControlWords {
    private ControlWords() {}

    /** A value such as "auto" or "never" has words of its own: the message {@code NAME.is.VALUE}. */
    public static String number(SettingBinding<Integer> binding, int value, int decimals, Unit unit) {
        return binding.setting() == Settings.SPEED_PERCENT
                ? Units.mismatch(value)
                : Messages.find(binding.name() + ".is." + value)
                        .orElseGet(() -> Units.quantity(value / Math.pow(10, decimals), unit));
    }

    /** What a slider shows in place of its number, if the number has no effect. */
    public static Optional<String> inPlaceOfNumber(SettingBinding<?> binding, Scenario scenario) {
        if (binding.whyUnsupportedIn(scenario).isPresent()) {
            return Optional.of(Messages.get("unsupported.value"));
        }
        return binding.isRecordedIn(scenario) ? Optional.of(Messages.get("recorded.value")) : Optional.empty();
    }

    /** A hint may use {0} for the value in milliseconds, which makes sense for a setting that counts ticks. */
    public static String numberHelp(SettingBinding<Integer> binding, Scenario scenario, int value) {
        return Messages.find(binding.name() + ".is." + value + ".hint")
                .orElseGet(() -> SpecialCase.words(
                        scenario,
                        binding.name() + ".hint",
                        Clocks.tickOf(scenario).millisOf(value)));
    }

    public static String choice(SettingBinding<?> binding, Enum<?> value) {
        return Messages.get(keyOf(binding, value));
    }

    public static String choiceHelp(SettingBinding<?> binding, Scenario scenario, Enum<?> value) {
        return SpecialCase.words(scenario, keyOf(binding, value) + ".hint");
    }

    public static String help(SettingBinding<?> binding, Scenario scenario) {
        return SpecialCase.words(scenario, binding.name() + ".hint");
    }

    private static String keyOf(SettingBinding<?> binding, Enum<?> value) {
        return binding.name() + "." + Messages.keyOf(value);
    }
}
