package synclab.ui.internal.lessons;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import synclab.runner.Result;
import synclab.runner.internal.lessons.LessonEvent;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.viewing.StageFocus;
import synclab.ui.internal.stage.StageGuide;
import synclab.ui.internal.stage.StageModel;
import synclab.ui.internal.stage.StageView;

/** Runs a lesson on the stage. */
final class LessonOnStage implements LessonScreen {
    private final StageModel stage;
    private @Nullable StageGuide own;

    /** {@code onTakenOver} is run when the tour takes charge of the stage. */
    LessonOnStage(StageView view, StepWatcher watcher, Runnable onTakenOver) {
        stage = view.model();
        stage.run().addListener((property, old, run) -> {
            if (own != null && run != null) {
                stage.whenComplete(() -> report(run, watcher));
            }
        });
        view.onEventChosen(event -> kindOf(event.kind()).ifPresent(watcher::chose));
        stage.guide().addListener((property, old, guide) -> {
            if (guide != null && !guide.equals(own)) {
                onTakenOver.run();
            }
        });
    }

    @Override
    public void show(Node panel, List<Engine> engines, Set<LessonEvent> events) {
        Set<StageEvent.Kind> kinds = EnumSet.allOf(StageEvent.Kind.class);
        kinds.removeIf(kind ->
                !events.isEmpty() && kindOf(kind).filter(events::contains).isEmpty());
        Set<StagePart> parts = EnumSet.of(StagePart.HASHES, StagePart.GUESSED_HASHES, StagePart.CHART);
        if (!kinds.isEmpty()) {
            parts.addAll(List.of(StagePart.EVENTS, StagePart.REPAIR));
        }
        own = new StageGuide(
                panel, new StageFocus(engines.stream().map(RowKind::of).toList(), parts, kinds, false));
        stage.guide().set(own);
    }

    @Override
    public void release() {
        if (own != null && own.equals(stage.guide().get())) {
            stage.guide().set(null);
        }
        own = null;
    }

    private void report(StageRun run, StepWatcher watcher) {
        // A newer run may have replaced this one before it was complete.
        if (own == null || run != stage.run().get()) {
            return;
        }
        Map<LessonEvent, Long> firsts = new EnumMap<>(LessonEvent.class);
        run.rows().stream()
                .flatMap(row -> row.events().all().stream())
                .forEach(
                        event -> kindOf(event.kind()).ifPresent(kind -> firsts.merge(kind, event.micros(), Math::min)));
        List<Result> results =
                run.rows().stream().map(row -> row.simulation().result()).toList();
        watcher.finished(results, firsts, run.endMicros(), run.tick().longestMicros());
    }

    /** Empty for a kind that a lesson cannot name. */
    private static Optional<LessonEvent> kindOf(StageEvent.Kind kind) {
        return switch (kind) {
            case FREEZE -> Optional.of(LessonEvent.STALL);
            case CORRECTION -> Optional.of(LessonEvent.CORRECTION);
            case ROLLBACK -> Optional.of(LessonEvent.ROLLBACK);
            case WORLD_REPAIR -> Optional.of(LessonEvent.WORLD_REPAIR);
            case DESYNC -> Optional.of(LessonEvent.DESYNC);
            case PREDICTED -> Optional.of(LessonEvent.PREDICTED);
            case DENIED -> Optional.of(LessonEvent.DENIED);
            case COVER -> Optional.of(LessonEvent.COVER);
            case PEEK -> Optional.of(LessonEvent.PEEK);
            case RECOVERY -> Optional.empty();
        };
    }
}
