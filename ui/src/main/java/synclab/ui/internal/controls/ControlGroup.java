package synclab.ui.internal.controls;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Setting;
import synclab.stage.internal.viewing.WatchList;

/**
 * Controls that belong together.
 *
 * @param reveal brings on screen the player that the controls act on
 * @param header what is shown above the controls
 */
public record ControlGroup(
        String key, UnaryOperator<WatchList> reveal, List<Node> header, List<SettingControl<?>> controls) {
    /** Returns the controls that have an effect on one of these engines. */
    List<SettingControl<?>> controlsFor(List<Engine> engines) {
        return controls.stream()
                .filter(control -> control.binding.affects(engines))
                .toList();
    }

    boolean has(Setting<?> setting) {
        return controls.stream().anyMatch(control -> control.binding.setting() == setting);
    }
}
