package synclab.ui.internal.controls;

import java.math.BigDecimal;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import javafx.scene.control.TextField;
import synclab.runner.internal.recorded.LinkRecording;
import synclab.runner.internal.recorded.RecordingFolder;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.model.ScenarioModel;

/** For a lesson that offers a setting with no control of its own: its value is typed, as for {@code --set}. */
public final class SettingField extends SettingControl<String> {
    private final TextField field = new TextField();

    public SettingField(ScenarioModel model, Setting<?> setting) {
        super(
                model,
                new SettingBinding<>(
                        setting,
                        "typed",
                        scenario -> presentText(scenario, setting),
                        (scenario, text) -> scenario.with(List.of(Assignment.ofSet(setting.path() + "=" + text)))));
        title.setText(setting.path());
        field.setId(setting.path().replace('.', '-'));
        field.setAccessibleText(setting.path());
        field.setOnAction(event -> choose(field.getText()));
        setSpacing(3);
        getChildren().addAll(title, field, hint);
    }

    @Override
    void show(Scenario scenario, String value) {
        field.setText(value);
    }

    @Override
    String describe(String value) {
        return value;
    }

    /** The value in force, even if the scenario leaves it to the default. */
    private static String presentText(Scenario scenario, Setting<?> setting) {
        try {
            return textOf(setting, scenario.get(setting));
        } catch (NoSuchElementException noDefault) {
            return "";
        }
    }

    private static String textOf(Setting<?> setting, Object value) {
        if (value instanceof Integer parts) {
            return BigDecimal.valueOf(parts, setting.range().decimals())
                    .stripTrailingZeros()
                    .toPlainString();
        }
        if (value instanceof Optional<?> recording) {
            return recording.map(given -> ((LinkRecording) given).name()).orElse(RecordingFolder.NONE);
        }
        return value instanceof Enum<?> constant ? Messages.keyOf(constant) : value.toString();
    }
}
