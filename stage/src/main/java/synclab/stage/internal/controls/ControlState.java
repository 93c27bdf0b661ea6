package synclab.stage.internal.controls;

import java.util.Optional;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.messages.Messages;

/**
 * Whether a control can be used in a scenario, and what to say if it does less than it seems to.
 *
 * @param remark takes the place of the control's help
 * @param isWarning whether the remark must be shown even where there is no room for help
 */
public record ControlState(boolean isEnabled, Optional<String> remark, boolean isWarning) {
    /** {@code matters} is whether the setting has an effect. If it has none, the message {@code NAME.unused} says why. */
    public static ControlState of(SettingBinding<?> binding, Scenario scenario, boolean matters, boolean isBrief) {
        Optional<String> unsupported = binding.whyUnsupportedIn(scenario);
        if (unsupported.isPresent()) {
            return new ControlState(false, unsupported, true);
        }
        boolean recorded = binding.isRecordedIn(scenario);
        if (binding.isOverriddenIn(scenario)) {
            return new ControlState(
                    matters && !recorded, Optional.of(Messages.get(isBrief ? "overridden.brief" : "overridden")), true);
        }
        if (recorded || !matters) {
            return new ControlState(
                    false,
                    Optional.of(Messages.get(recorded ? "recorded.replaces" : binding.name() + ".unused")),
                    false);
        }
        return new ControlState(true, Optional.empty(), false);
    }
}
