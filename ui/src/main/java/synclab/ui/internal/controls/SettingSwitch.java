package synclab.ui.internal.controls;

import atlantafx.base.controls.ToggleSwitch;
import javafx.scene.input.KeyCode;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioModel;

/** A setting that is on or off. */
final class SettingSwitch extends SettingControl<Boolean> {
    private final ToggleSwitch toggle = new ToggleSwitch();

    SettingSwitch(ScenarioModel model, SettingBinding<Boolean> binding) {
        super(model, binding);
        toggle.setId(binding.id());
        toggle.setAccessibleText(title.getText());
        toggle.setFocusTraversable(true);
        toggle.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER) {
                toggle.fire();
            }
        });
        toggle.selectedProperty().addListener((property, old, on) -> choose(on));
        getChildren().addAll(Widgets.spread(Widgets.rigid(title), toggle), hint);
    }

    @Override
    void show(Scenario scenario, Boolean on) {
        toggle.setSelected(on);
        toggle.setText(describe(on));
    }

    @Override
    String describe(Boolean on) {
        return Messages.get(on ? "on" : "off");
    }
}
