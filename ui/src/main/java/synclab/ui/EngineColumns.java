package synclab.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.Engine;

/** The two engines that are shown, side by side. */
final class EngineColumns extends StackPane {
    private final Function<Engine, EnginePanel> build;
    private final Map<Engine, EnginePanel> built = new EnumMap<>(Engine.class);
    private List<EnginePanel> shown = List.of();

    EngineColumns(Workbench model, Focus selection, Playback playback) {
        build = engine -> engine.hasPeers()
                ? new PeerPanel(engine, model, selection, playback)
                : engine == Engine.ECHO
                        ? new EchoPanel(model, selection, playback)
                        : new StateSyncPanel(model, selection, playback);
        getStyleClass().add("engines");
        setMinSize(0, 0);
    }

    /** {@code instead}, if there is one, takes the right-hand engine's place. */
    void showRun(Runs runs, @Nullable Node instead) {
        List<EnginePanel> wanted = runs.engines().stream()
                .limit(instead == null ? 2 : 1)
                .map(engine -> built.computeIfAbsent(engine, build))
                .toList();
        if (!wanted.equals(shown)) {
            shown = wanted;
            getChildren().setAll(Ui.evenColumns(instead == null ? shown : List.of(shown.get(0), instead)));
        }
        shown.forEach(panel -> panel.showRun(runs));
    }

    void showMoment(Runs runs, long micros) {
        shown.forEach(panel -> panel.showMoment(runs, micros));
    }
}
