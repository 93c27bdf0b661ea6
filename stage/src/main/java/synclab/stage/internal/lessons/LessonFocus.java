package synclab.stage.internal.lessons;

import static java.util.stream.Collectors.toSet;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import synclab.runner.internal.lessons.LessonEvent;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.viewing.StageFocus;
import synclab.stage.internal.viewing.WatchList;

/**
 * What a lesson shows of a scenario.
 *
 * @param events the kinds of event to list; if there are none, every kind is listed
 */
public record LessonFocus(List<Engine> engines, Set<LessonEvent> events) {
    public static LessonFocus of(Lesson lesson, Scenario scenario) {
        return new LessonFocus(
                enginesOf(lesson, scenario),
                lesson.presentation().events().stream().map(LessonEvent::parse).collect(toSet()));
    }

    /** The stage has no row for the echo engine. */
    public boolean fitsStage() {
        return WatchList.ENGINES.containsAll(engines);
    }

    public StageFocus onStage() {
        Set<StageEvent.Kind> kinds = EnumSet.allOf(StageEvent.Kind.class);
        kinds.removeIf(kind ->
                !events.isEmpty() && kindOf(kind).filter(events::contains).isEmpty());
        Set<StagePart> parts = EnumSet.of(StagePart.HASHES, StagePart.GUESSED_HASHES, StagePart.CHART);
        if (!kinds.isEmpty()) {
            parts.addAll(List.of(StagePart.EVENTS, StagePart.REPAIR));
        }
        return new StageFocus(engines.stream().map(RowKind::of).toList(), parts, kinds, false);
    }

    /** Empty for a kind that a lesson cannot name. */
    static Optional<LessonEvent> kindOf(StageEvent.Kind kind) {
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

    private static List<Engine> enginesOf(Lesson lesson, Scenario scenario) {
        Engine own = scenario.get(Settings.ENGINE);
        if (lesson.presentation().alone()) {
            return List.of(own);
        }
        WatchList usual = WatchList.firstOf(scenario);
        return WatchList.ENGINES.containsAll(lesson.engines()) && WatchList.ENGINES.contains(own)
                ? usual.withEngines(lesson.engines()).including(own).engines()
                : usual.engines();
    }
}
