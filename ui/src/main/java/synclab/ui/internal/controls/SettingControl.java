package synclab.ui.internal.controls;

import java.util.Optional;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.controls.ControlState;
import synclab.stage.internal.controls.ControlWords;
import synclab.stage.internal.controls.SettingBinding;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioModel;

/**
 * A control for one setting: its name, a widget and a line of help. It edits the scenario, and shows its current value.
 */
public abstract class SettingControl<T> extends VBox {
    public final SettingBinding<T> binding;
    final Label title;
    final Label hint = Widgets.hint("");

    private final ScenarioModel model;
    private final Tooltip tip = Widgets.tooltip("");
    private Predicate<Scenario> matters = scenario -> true;
    private Runnable onEdit = () -> {};
    private boolean brief;
    private boolean held;
    private boolean editedWhileHeld;

    SettingControl(ScenarioModel model, SettingBinding<T> binding) {
        this.model = model;
        this.binding = binding;
        this.title = Widgets.styled(new Label(binding.title()), "name");
        hint.setId(binding.id() + "-hint");
        hint.managedProperty().bind(hint.visibleProperty());
        getStyleClass().add("setting");
    }

    /** Disables the control in scenarios that fail the condition. The message {@code NAME.unused} then says why. */
    final SettingControl<T> onlyIf(Predicate<Scenario> condition) {
        matters = condition;
        return this;
    }

    public final void onEdit(Runnable action) {
        onEdit = action;
    }

    /** A brief control keeps its help in a tooltip, to leave room for others. */
    public final void setBrief(boolean isBrief) {
        brief = isBrief;
    }

    public final void refresh() {
        Scenario scenario = model.scenarioInForce();
        T value = binding.read().apply(scenario);
        Optional<String> unsupported = binding.whyUnsupportedIn(scenario);
        ControlState state = ControlState.of(binding, scenario, matters.test(scenario), brief);
        show(scenario, value);
        getChildren().forEach(child -> child.setDisable(!state.isEnabled() && child != hint));
        hint.setText(state.remark().orElseGet(() -> help(scenario, value)));
        hint.setVisible(!brief || state.isWarning());
        tip.setText(unsupported.orElseGet(() -> help(scenario, value)));
        // A disabled title shows no tooltip, and the stage has no room for the hint.
        if (unsupported.isPresent()) {
            Tooltip.install(this, tip);
        } else {
            Tooltip.uninstall(this, tip);
        }
        title.setTooltip(brief ? tip : null);
    }

    /** Says whether a mouse button or a key is down on the widget. All the edits meanwhile count as one for the ghost. */
    final void setHeld(boolean isHeld) {
        held = isHeld;
        editedWhileHeld &= isHeld;
    }

    /** Applies a value that the user has chosen. If the scenario refuses it, the widget returns to the old value. */
    final void choose(T value) {
        T old = binding.read().apply(model.scenarioInForce());
        if (value.equals(old)) {
            return;
        }
        if (model.baseline()
                .edit(scenario -> binding.write().apply(scenario, value), () -> describe(old), editedWhileHeld)) {
            editedWhileHeld = held;
            onEdit.run();
        } else {
            Platform.runLater(this::refresh);
        }
    }

    abstract void show(Scenario scenario, T value);

    /** Writes a value as the control shows it. */
    abstract String describe(T value);

    String help(Scenario scenario, T value) {
        return ControlWords.help(binding, scenario);
    }
}
