package synclab.ui.internal.controls;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Setting;
import synclab.ui.internal.recording.WatchList;

/**
 * Controls that belong together.
 *
 * @param reveal brings on screen the engine or the player that they act on
 * @param header shown above them
 */
public record ControlGroup(
        String key, UnaryOperator<WatchList> reveal, List<Node> header, List<SettingControl<?>> controls) {
    static ControlGroup of(String key, SettingControl<?>... controls) {
        return new ControlGroup(key, UnaryOperator.identity(), List.of(), List.of(controls));
    }

    static ControlGroup of(String key, Engine engine, SettingControl<?>... controls) {
        return new ControlGroup(key, watchList -> watchList.including(engine), List.of(), List.of(controls));
    }

    boolean has(Setting<?> setting) {
        return controls.stream().anyMatch(control -> control.binding.setting() == setting);
    }
}
