package synclab.stage.internal.lessons;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import synclab.runner.Result;
import synclab.runner.internal.lessons.Attempt;
import synclab.runner.internal.lessons.LessonEvent;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.viewing.Playhead;

/** Follows the student's run, the playhead and the events that are chosen, and ticks the lesson's checklist. */
public final class StepWatcher {
    private final LessonProgress progress;
    private final Supplier<Scenario> scenario;
    private final Playhead playhead;
    private final Set<LessonEvent> chosen = EnumSet.noneOf(LessonEvent.class);

    /** Null from a change of the scenario until its run is complete. */
    private @Nullable FinishedRun run;

    private @Nullable LessonEvent pauseBefore;
    private Runnable onChange = () -> {};

    /** {@code scenario} gives the one on screen. The caller must {@link #check} whenever the playhead moves. */
    public StepWatcher(LessonProgress progress, Supplier<Scenario> scenario, Playhead playhead) {
        this.progress = progress;
        this.scenario = scenario;
        this.playhead = playhead;
    }

    /** What was seen of the last run says nothing of the next. */
    public void scenarioChanged() {
        run = null;
        pauseBefore = null;
        chosen.clear();
    }

    /** Runs the action now, and after each new tick or result, in place of any earlier action. */
    public void onChange(Runnable action) {
        onChange = action;
        action.run();
    }

    public Optional<Result> result() {
        return Optional.ofNullable(run).map(FinishedRun::result);
    }

    /**
     * If the lesson asks for it, holds its first run, which has just been opened. Once that is complete, the playhead
     * moves to the tick before the event that the lesson names.
     */
    public void holdOpeningRun() {
        progress.lesson().presentation().pauseBefore().ifPresent(kind -> {
            playhead.pause();
            pauseBefore = LessonEvent.parse(kind);
        });
    }

    /** The stage has recorded the current scenario to its end. */
    public void finished(StageRun complete) {
        Map<LessonEvent, Long> firsts = new EnumMap<>(LessonEvent.class);
        for (StageRecording row : complete.rows()) {
            for (StageEvent event : row.events().all()) {
                LessonFocus.kindOf(event.kind()).ifPresent(kind -> firsts.merge(kind, event.micros(), Math::min));
            }
        }
        List<Result> results =
                complete.rows().stream().map(row -> row.simulation().result()).toList();
        finished(results, firsts, complete.endMicros(), complete.tick().longestMicros());
    }

    /** A screen has recorded the current scenario to its end, on each engine that it shows. */
    public void finished(List<Result> results, Map<LessonEvent, Long> firstMicros, long endMicros, long tickMicros) {
        Result own = results.stream()
                .filter(result -> result.engine() == scenario.get().get(Settings.ENGINE))
                .findFirst()
                .orElse(results.get(0));
        run = new FinishedRun(own, firstMicros, endMicros);
        if (pauseBefore != null) {
            playhead.pauseAt(firstMicros.getOrDefault(pauseBefore, 0L) - tickMicros);
            pauseBefore = null;
        }
        check();
        onChange.run();
    }

    public void chose(StageEvent event) {
        LessonFocus.kindOf(event.kind()).ifPresent(this::chose);
    }

    public void chose(LessonEvent kind) {
        chosen.add(kind);
        check();
    }

    /** Ticks any step that the present moment completes. */
    public void check() {
        FinishedRun shown = run;
        if (shown == null || progress.part() == LessonProgress.Part.NONE) {
            return;
        }
        long now = playhead.nowMicros();
        boolean atEnd = now >= shown.endMicros();
        Attempt attempt = new Attempt(scenario.get(), Optional.of(shown.result()), shown.eventsBy(now), chosen, atEnd);
        if (progress.checklist().notice(attempt)) {
            if (atEnd) {
                // The step asked about the end, so keep it on screen instead of starting over.
                playhead.pause();
            }
            onChange.run();
        }
    }
}
