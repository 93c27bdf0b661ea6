package synclab.stage.internal.lessons;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import synclab.runner.Result;
import synclab.runner.internal.lessons.LessonEvent;

/**
 * What a lesson needs to know of the run on screen, whichever screen recorded it.
 *
 * @param result on the scenario's own engine
 * @param firstMicros when each kind of event first happens
 */
record FinishedRun(Result result, Map<LessonEvent, Long> firstMicros, long endMicros) {
    /** The kinds of event that have happened by a moment. */
    Set<LessonEvent> eventsBy(long micros) {
        Set<LessonEvent> kinds = EnumSet.noneOf(LessonEvent.class);
        firstMicros.forEach((kind, first) -> {
            if (first <= micros) {
                kinds.add(kind);
            }
        });
        return kinds;
    }
}
