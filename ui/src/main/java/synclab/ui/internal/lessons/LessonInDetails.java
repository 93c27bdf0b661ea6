package synclab.ui.internal.lessons;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import synclab.runner.Result;
import synclab.runner.internal.lessons.LessonEvent;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.lessons.LessonFocus;
import synclab.stage.internal.lessons.StepWatcher;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.RecordedRuns;

/** Runs a lesson in Details. */
final class LessonInDetails implements LessonScreen {
    /** What takes the place of the settings; null outside a lesson. */
    final ObjectProperty<@Nullable Node> panel = new SimpleObjectProperty<>();

    private final ScenarioModel model;
    private final LensSelection selection;

    LessonInDetails(ScenarioModel model, LensSelection selection, StepWatcher watcher) {
        this.model = model;
        this.selection = selection;
        model.runs().addListener((property, old, runs) -> {
            // Wait until Details has shown these runs, since the playhead cannot go beyond the run on screen.
            Platform.runLater(() -> report(runs, watcher));
        });
        selection.onJump(incident -> LessonEvent.like(incident.kind()).ifPresent(watcher::chose));
    }

    @Override
    public void show(Node shown, LessonFocus focus) {
        model.enginesFixed().set(true);
        selection.showOnly(focus.events().stream()
                .map(event -> Incident.Kind.valueOf(event.name()))
                .toList());
        showEngines(focus.engines());
        panel.set(shown);
    }

    @Override
    public void release() {
        if (panel.get() == null) {
            return;
        }
        panel.set(null);
        model.enginesFixed().set(false);
        selection.showOnly(List.of());
        if (model.watchList().engines().size() == 1) {
            showEngines(WatchList.firstOf(model.scenario()).engines());
        }
        // The list of events is filled when a run is shown.
        model.rerun();
    }

    private void showEngines(List<Engine> engines) {
        model.changeWatchList(watchList -> watchList.withEngines(engines));
    }

    private void report(RecordedRuns runs, StepWatcher watcher) {
        if (panel.get() == null || model.busy().get() || runs != model.runs().get()) {
            return;
        }
        Map<LessonEvent, Long> firsts = new EnumMap<>(LessonEvent.class);
        runs.all().stream()
                .flatMap(recording -> recording.incidents().stream())
                .forEach(incident -> LessonEvent.like(incident.kind())
                        .ifPresent(kind -> firsts.merge(kind, incident.micros(), Math::min)));
        List<Result> results = runs.all().stream()
                .map(recording -> recording.simulation().result())
                .toList();
        watcher.finished(results, firsts, runs.endMicros(), runs.tick().longestMicros());
    }
}
