package synclab.web.internal.controls;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import synclab.core.game.GameSetting;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.stage.internal.controls.ControlState;
import synclab.stage.internal.controls.ControlWords;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Menu;

/** A slider, a menu or a switch for one setting, as its declaration asks. */
public final class SettingInput {
    /** Holds the scenario that the controls edit. */
    public interface Subject {
        Scenario scenario();

        /** Makes a change, or tells the user why it is refused. */
        void edit(Setting<?> setting, UnaryOperator<Scenario> change);
    }

    private final SettingBinding<?> binding;
    private final Subject subject;
    private final HTMLElement element = Html.of("div", "setting");
    private final HTMLElement value = Html.with(Html.of("span", "value"), "aria-hidden", "true");
    private final HTMLElement hint = Html.of("p", "hint");
    private final HTMLElement widget;

    /** Shows a scenario's value in the widget, and returns the help for that value. */
    private Function<Scenario, String> show = scenario -> "";

    /** {@code span} replaces a slider's usual one. The setting must be one that {@link #exists}. */
    @SuppressWarnings("unchecked") // Only a number has a span, only an enum has choices, and only a toggle is left.
    public SettingInput(Setting<?> setting, Optional<Declaration.SliderSpan> span, Subject subject) {
        this.binding = SettingBinding.of(setting);
        this.subject = subject;
        Declaration<?> declaration = Declarations.of(setting);
        Optional<Declaration.SliderSpan> slider =
                span.or(() -> declaration.control().orElseThrow().span());
        if (slider.isPresent()) {
            widget = slider((SettingBinding<Integer>) binding, slider.get(), declaration.unit());
        } else if (declaration.choices().isEmpty()) {
            widget = toggle((SettingBinding<Boolean>) binding);
        } else {
            widget = menu((SettingBinding<Enum<?>>) binding, (List<Enum<?>>) declaration.choices());
        }
        assemble();
    }

    /** A slider for a setting that a game declares. Its help is the game's own sentence. */
    public SettingInput(String game, GameSetting own, Subject subject) {
        SettingBinding<Integer> number = SettingBinding.ofGame(game, own);
        this.binding = number;
        this.subject = subject;
        HTMLInputElement slider = input("range");
        Html.with(Html.with(slider, "min", String.valueOf(own.min())), "max", String.valueOf(own.max()));
        Html.on(slider, "input", event -> choose(number, (int) Double.parseDouble(slider.getValue())));
        show = scenario -> {
            String current = String.valueOf(number.read().apply(scenario));
            slider.setValue(current);
            Html.setText(value, current);
            return own.meaning();
        };
        widget = slider;
        assemble();
    }

    private void assemble() {
        Html.with(Html.with(widget, "id", binding.id()), "aria-describedby", binding.id() + "-hint");
        Html.with(hint, "id", binding.id() + "-hint");
        Html.with(value, "id", binding.id() + "-value");
        Html.add(element, Html.with(Html.text("label", "", binding.title()), "for", binding.id()), value, widget, hint);
        refresh();
    }

    /** Whether the setting has a control that can be built from its declaration. */
    public static boolean exists(Setting<?> setting) {
        Declaration<?> declaration = Declarations.of(setting);
        return declaration.control().isPresent()
                && declaration.defaultValue().isPresent()
                && !declaration.section().repeats();
    }

    public HTMLElement element() {
        return element;
    }

    /** Shows the subject's value. Call it after each change of the scenario. */
    public void refresh() {
        Scenario scenario = subject.scenario();
        ControlState state = ControlState.of(binding, scenario, true, true);
        String help = show.apply(scenario);
        Html.setEnabled(widget, state.isEnabled());
        Html.setText(hint, state.remark().orElse(help));
        Html.setShown(hint, state.isWarning() && state.isEnabled());
        Html.with(element, "title", state.remark().orElse(help));
    }

    private HTMLElement slider(SettingBinding<Integer> number, Declaration.SliderSpan span, Unit unit) {
        HTMLInputElement slider = input("range");
        int decimals = number.setting().range().decimals();
        double scale = Math.pow(10, decimals);
        Html.with(slider, "step", String.valueOf(span.step()));
        Html.on(
                slider,
                "input",
                event -> choose(number, (int) Math.round(Double.parseDouble(slider.getValue()) * scale)));
        // The slider covers the interesting part of the setting's range, and more if a scenario needs it.
        DoubleSummaryStatistics ends = DoubleStream.of(span.from(), span.to()).summaryStatistics();
        show = scenario -> {
            int current = number.read().apply(scenario);
            ends.accept(current / scale);
            Html.with(slider, "min", String.valueOf(ends.getMin()));
            Html.with(slider, "max", String.valueOf(ends.getMax()));
            slider.setValue(String.valueOf(current / scale));
            String text = ControlWords.inPlaceOfNumber(number, scenario)
                    .orElseGet(() -> ControlWords.number(number, current, decimals, unit));
            Html.setText(value, text);
            Html.with(slider, "aria-valuetext", text);
            return ControlWords.numberHelp(number, scenario, current);
        };
        return slider;
    }

    private HTMLElement toggle(SettingBinding<Boolean> flag) {
        HTMLInputElement toggle = input("checkbox");
        Html.with(toggle, "role", "switch");
        Html.on(toggle, "change", event -> choose(flag, toggle.isChecked()));
        element.getClassList().add("toggle");
        show = scenario -> {
            toggle.setChecked(flag.read().apply(scenario));
            Html.setText(value, Messages.get(toggle.isChecked() ? "on" : "off"));
            return ControlWords.help(flag, scenario);
        };
        return toggle;
    }

    private HTMLElement menu(SettingBinding<Enum<?>> choice, List<Enum<?>> choices) {
        Menu<Enum<?>> menu = new Menu<Enum<?>>(choice.id(), chosen -> choose(choice, chosen))
                .add(choices, each -> ControlWords.choice(choice, each));
        show = scenario -> {
            menu.show(choice.read().apply(scenario));
            return ControlWords.choiceHelp(choice, scenario, choice.read().apply(scenario));
        };
        return menu.element();
    }

    /** If the scenario refuses the value, the widget returns to the old one. */
    private <T> void choose(SettingBinding<T> typed, T chosen) {
        subject.edit(typed.setting(), scenario -> typed.write().apply(scenario, chosen));
        refresh();
    }

    private static HTMLInputElement input(String type) {
        return (HTMLInputElement) Html.with(Html.of("input", ""), "type", type);
    }
}
