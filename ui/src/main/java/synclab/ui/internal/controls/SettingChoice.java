package synclab.ui.internal.controls;

import java.util.List;
import java.util.function.Consumer;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.controls.ControlWords;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.SegmentedButtons;
import synclab.ui.internal.model.ScenarioModel;

/** A setting with named values, each with help of its own: a row of buttons if they fit, or else a menu. */
final class SettingChoice<E extends Enum<E>> extends SettingControl<E> {
    private static final int MOST_BUTTONS = 3;

    private final Consumer<E> display;

    SettingChoice(ScenarioModel model, SettingBinding<E> binding, List<E> values) {
        super(model, binding);
        if (values.size() <= MOST_BUTTONS) {
            SegmentedButtons<E> segments = new SegmentedButtons<>(binding.name(), values, this::choose);
            display = segments::show;
            getChildren().addAll(title, segments, hint);
        } else {
            Picker<E> picker = new Picker<>(binding.id(), Messages::keyOf, this::describe, this::choose);
            picker.setMaxWidth(Double.MAX_VALUE);
            picker.setAccessibleHelp(title.getText());
            display = value -> picker.show(values, value);
            getChildren().addAll(title, picker, hint);
        }
        setSpacing(3);
    }

    @Override
    void show(Scenario scenario, E value) {
        display.accept(value);
    }

    @Override
    String describe(E value) {
        return ControlWords.choice(binding, value);
    }

    @Override
    String help(Scenario scenario, E value) {
        return ControlWords.choiceHelp(binding, scenario, value);
    }
}
