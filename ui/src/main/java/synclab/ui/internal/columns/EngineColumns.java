package synclab.ui.internal.columns;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.Engine;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recording.RecordedRuns;

/** The two engines that are shown, side by side. */
public final class EngineColumns extends StackPane {
    private final Function<Engine, EnginePanel> build;
    private final Map<Engine, EnginePanel> built = new EnumMap<>(Engine.class);
    private final LensSelection selection;
    private List<EnginePanel> shown = List.of();

    public EngineColumns(ScenarioModel model, LensSelection selection, Playback playback) {
        this.selection = selection;
        build = engine -> engine.hasPeers()
                ? new PeerPanel(engine, model, selection, playback)
                : engine == Engine.ECHO
                        ? new EchoPanel(model, selection, playback)
                        : new StateSyncPanel(model, selection, playback);
        getStyleClass().add("engines");
        setMinSize(0, 0);
    }

    /** {@code instead}, if there is one, takes the right-hand engine's place. */
    public void showRun(RecordedRuns runs, @Nullable Node instead) {
        List<EnginePanel> wanted = runs.engines().stream()
                .limit(instead == null ? 2 : 1)
                .map(engine -> built.computeIfAbsent(engine, build))
                .toList();
        if (!wanted.equals(shown)) {
            shown = wanted;
            selection
                    .shownEngines()
                    .set(shown.stream().map(panel -> panel.engine).toList());
            getChildren().setAll(Widgets.evenColumns(instead == null ? shown : List.of(shown.get(0), instead)));
        }
        shown.forEach(panel -> panel.showRun(runs));
    }

    public void showMoment(RecordedRuns runs, long micros) {
        shown.forEach(panel -> panel.showMoment(runs, micros));
    }
}
