package synclab.web.internal.lessons;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.runner.Simulation;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Scenario;
import synclab.web.internal.dom.Browser;

/** Makes the runs that an explanation quotes, a few milliseconds at a time. */
final class SlicedEvidence {
    private final Map<String, Scenario> runs;
    private final Deque<String> unfinished;
    private final LessonResults results = new LessonResults();
    private @Nullable Simulation current;
    private long reachedMicros;

    SlicedEvidence(Lesson lesson) {
        runs = lesson.runs();
        unfinished = new ArrayDeque<>(runs.keySet());
    }

    /** Empty until every run has ended. */
    Optional<LessonResults> results() {
        return unfinished.isEmpty() ? Optional.of(results) : Optional.empty();
    }

    void work(double forMillis) {
        double deadline = Browser.millis() + forMillis;
        while (!unfinished.isEmpty() && Browser.millis() < deadline) {
            step(requireNonNull(runs.get(unfinished.element())));
        }
    }

    /** Sets a run up, or runs one tick of it, or takes its result. */
    private void step(Scenario scenario) {
        if (current == null) {
            current = new Simulation(scenario, null);
            reachedMicros = 0;
        } else if (!current.isOver()) {
            reachedMicros += Clocks.tickOf(scenario).longestMicros();
            current.advanceTo(reachedMicros);
        } else {
            results.add(unfinished.remove(), current.result());
            current = null;
        }
    }
}
