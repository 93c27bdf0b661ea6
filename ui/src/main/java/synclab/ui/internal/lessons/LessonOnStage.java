package synclab.ui.internal.lessons;

import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.lessons.LessonFocus;
import synclab.stage.internal.lessons.StepWatcher;
import synclab.stage.internal.recording.StageRun;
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
        view.onEventChosen(watcher::chose);
        stage.guide().addListener((property, old, guide) -> {
            if (guide != null && !guide.equals(own)) {
                onTakenOver.run();
            }
        });
    }

    @Override
    public void show(Node panel, LessonFocus focus) {
        own = new StageGuide(panel, focus.onStage());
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
        if (own != null && run == stage.run().get()) {
            watcher.finished(run);
        }
    }
}
