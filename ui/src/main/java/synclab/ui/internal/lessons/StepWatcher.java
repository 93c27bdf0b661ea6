package synclab.ui.internal.lessons;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import synclab.runner.Result;
import synclab.runner.internal.lessons.Attempt;
import synclab.runner.internal.lessons.LessonEvent;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;

/** Follows the student's run, the playhead and the events that are chosen, and ticks the lesson's checklist. */
final class StepWatcher {
    private final LessonProgress progress;
    private final ScenarioModel model;
    private final Playback playback;
    private final Set<LessonEvent> chosen = EnumSet.noneOf(LessonEvent.class);

    /** Null from a change of the scenario until its run is complete. */
    private @Nullable FinishedRun run;

    private @Nullable LessonEvent pauseBefore;
    private Runnable onChange = () -> {};

    StepWatcher(LessonProgress progress, ScenarioModel model, Playback playback) {
        this.progress = progress;
        this.model = model;
        this.playback = playback;
        model.current().addListener((property, old, entry) -> {
            run = null;
            pauseBefore = null;
            chosen.clear();
        });
        playback.now().addListener((property, old, now) -> check());
    }

    /** Runs the action now, and after each new tick or result, in place of any earlier action. */
    void onChange(Runnable action) {
        onChange = action;
        action.run();
    }

    Optional<Result> result() {
        return Optional.ofNullable(run).map(FinishedRun::result);
    }

    /** Holds the run that has just been opened, and once it is complete moves to the tick before such an event. */
    void pauseBefore(LessonEvent kind) {
        playback.pause();
        pauseBefore = kind;
    }

    /** A screen has recorded the current scenario to its end, on each engine that it shows. */
    void finished(List<Result> results, Map<LessonEvent, Long> firstMicros, long endMicros, long tickMicros) {
        Result own = results.stream()
                .filter(result -> result.engine() == model.scenario().get(Settings.ENGINE))
                .findFirst()
                .orElse(results.get(0));
        run = new FinishedRun(own, firstMicros, endMicros, tickMicros);
        if (pauseBefore != null) {
            playback.pauseAt(firstMicros.getOrDefault(pauseBefore, 0L) - tickMicros);
            pauseBefore = null;
        }
        check();
        onChange.run();
    }

    void chose(LessonEvent kind) {
        chosen.add(kind);
        check();
    }

    private void check() {
        FinishedRun shown = run;
        if (shown == null || progress.part() == LessonProgress.Part.NONE) {
            return;
        }
        long now = playback.nowMicros();
        boolean atEnd = now >= shown.endMicros();
        Attempt attempt =
                new Attempt(model.scenario(), Optional.of(shown.result()), shown.eventsBy(now), chosen, atEnd);
        if (progress.checklist().notice(attempt)) {
            if (atEnd) {
                // The step asked about the end, so keep it on screen instead of starting over.
                playback.pause();
            }
            onChange.run();
        }
    }
}
