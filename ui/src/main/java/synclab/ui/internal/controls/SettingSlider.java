package synclab.ui.internal.controls;

import atlantafx.base.theme.Styles;
import java.util.function.ToIntFunction;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Range;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.controls.ControlWords;
import synclab.stage.internal.controls.SettingBinding;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioModel;

/** A numeric setting. */
class SettingSlider extends SettingControl<Integer> {
    /** What a number may be, and how it is written. */
    record Limits(int min, int max, int decimals, Unit unit) {
        static Limits of(Setting<?> setting) {
            Range range = setting.range();
            return new Limits(
                    range.min(),
                    range.max(),
                    range.decimals(),
                    Declarations.of(setting).unit());
        }
    }

    private final Limits range;

    private final int from;
    private final ToIntFunction<Scenario> to;
    /** A setting with decimals is kept as a whole number: the value that is shown, times this. */
    private final double scale;

    private final Slider slider = new Slider();
    private final Label text = Widgets.styled(new Label(), "value");
    private boolean showing;

    /** The slider covers the interesting part of the setting's range, and more if a scenario needs it. */
    SettingSlider(
            ScenarioModel model, SettingBinding<Integer> binding, int from, ToIntFunction<Scenario> to, double step) {
        this(model, binding, Limits.of(binding.setting()), from, to, step);
    }

    /** For a number that is not one of {@link Settings}, and so brings its own limits. */
    SettingSlider(
            ScenarioModel model,
            SettingBinding<Integer> binding,
            Limits range,
            int from,
            ToIntFunction<Scenario> to,
            double step) {
        super(model, binding);
        this.range = range;

        this.from = Math.max(from, range.min());
        this.to = to;
        this.scale = Math.pow(10, range.decimals());

        slider.setId(binding.id());
        slider.setBlockIncrement(step);
        slider.setAccessibleText(title.getText());
        slider.getStyleClass().add(Styles.SMALL);
        slider.valueProperty().addListener((property, old, position) -> {
            if (!showing) {
                double snapped = Math.round(position.doubleValue() / step) * step;
                choose((int) Math.round(Math.max(slider.getMin(), Math.min(snapped, slider.getMax())) * scale));
            }
        });
        slider.valueChangingProperty().addListener((property, old, changing) -> Platform.runLater(this::refresh));
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> setHeld(true));
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> setHeld(false));
        slider.addEventFilter(KeyEvent.KEY_PRESSED, event -> setHeld(true));
        slider.addEventFilter(KeyEvent.KEY_RELEASED, event -> setHeld(false));
        // The release of the Tab that leaves the slider goes to the next control.
        slider.focusedProperty().addListener((property, old, focused) -> {
            if (!focused) {
                setHeld(false);
            }
        });
        text.setId(binding.id() + "-value");
        getChildren().addAll(Widgets.spread(title, Widgets.rigid(text)), slider, hint);
    }

    @Override
    void show(Scenario scenario, Integer value) {
        double number = value / scale;
        if (!slider.isValueChanging()) {
            showing = true;
            slider.setMin(Math.max(range.min(), Math.min(from, number)));
            slider.setMax(Math.max(Math.min(to.applyAsInt(scenario), range.max()), number));
            slider.setValue(number);
            showing = false;
        }
        text.setText(ControlWords.inPlaceOfNumber(binding, scenario).orElseGet(() -> describe(value)));
    }

    @Override
    String describe(Integer value) {
        return ControlWords.number(binding, value, range.decimals(), range.unit());
    }

    @Override
    String help(Scenario scenario, Integer value) {
        return ControlWords.numberHelp(binding, scenario, value);
    }
}
