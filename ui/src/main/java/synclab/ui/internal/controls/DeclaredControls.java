package synclab.ui.internal.controls;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.settings.SettingGroup;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.controls.SettingBinding;
import synclab.ui.internal.model.ScenarioModel;

/**
 * Builds the controls that {@link Settings} asks for. A control takes its kind, id, range and unit from the setting's
 * declaration, and its words from the messages under the setting's path.
 */
public final class DeclaredControls {
    /** These lead their groups, because they matter most. The other controls follow in the order of declaration. */
    private static final List<Setting<?>> LEADING = List.of(
            Settings.LATENCY_MS,
            Settings.LINK_MODEL,
            Settings.FAULT,
            Settings.COINS,
            Settings.INPUT_BUFFER,
            Settings.LOSS_BURST,
            Settings.CORRUPT_PERCENT);

    private DeclaredControls() {}

    /** One setting's control for the stage, with its help in a tooltip. The caller must refresh it after each change. */
    public static SettingControl<?> brief(Setting<?> setting, ScenarioModel model) {
        return brief(
                setting, model, Declarations.of(setting).control().orElseThrow().span());
    }

    /** The same, with a slider that covers another span than the usual one. */
    public static SettingControl<?> brief(
            Setting<?> setting, ScenarioModel model, Optional<Declaration.SliderSpan> span) {
        SettingControl<?> control = build(model, Declarations.of(setting), span, SettingBinding.of(setting));
        control.setBrief(true);
        return control;
    }

    /** The controls of a group whose settings hold for the whole scenario. The caller may add to the list. */
    static List<SettingControl<?>> in(SettingGroup group, ScenarioModel model) {
        return in(group, model, declaration -> SettingBinding.of(declaration.setting()));
    }

    static List<SettingControl<?>> in(
            SettingGroup group, ScenarioModel model, Function<Declaration<?>, SettingBinding<?>> bind) {
        List<SettingControl<?>> controls = new ArrayList<>();
        for (Declaration<?> declaration : Declarations.all()) {
            declaration
                    .control()
                    .filter(control -> control.group() == group)
                    .ifPresent(
                            control -> controls.add(build(model, declaration, control.span(), bind.apply(declaration))
                                    .onlyIf(control.enabledIf())));
        }
        controls.sort(Comparator.comparingInt(control -> rankOf(control.binding.setting())));
        return controls;
    }

    @SuppressWarnings("unchecked") // Only a number has a span, only an enum has choices, and only a toggle is left.
    private static <E extends Enum<E>> SettingControl<?> build(
            ScenarioModel model,
            Declaration<?> declaration,
            Optional<Declaration.SliderSpan> slider,
            SettingBinding<?> binding) {
        if (slider.isPresent()) {
            Declaration.SliderSpan span = slider.get();
            return new SettingSlider(
                    model, (SettingBinding<Integer>) binding, span.from(), scenario -> span.to(), span.step());
        }
        return declaration.choices().isEmpty()
                ? new SettingSwitch(model, (SettingBinding<Boolean>) binding)
                : new SettingChoice<>(model, (SettingBinding<E>) binding, (List<E>) declaration.choices());
    }

    private static int rankOf(Setting<?> setting) {
        return LEADING.contains(setting) ? LEADING.indexOf(setting) : LEADING.size();
    }
}
