package synclab.runner.internal.lessons;

import java.util.Optional;
import java.util.Set;
import synclab.runner.Result;
import synclab.runner.scenario.Scenario;

/**
 * The run that the student has on screen, and what they have seen of it.
 *
 * @param result on the scenario's own engine; empty until the run is complete
 * @param watched the kinds of event that the playhead has reached
 * @param chosen the kinds of event that the student has picked from the list
 */
public record Attempt(
        Scenario scenario,
        Optional<Result> result,
        Set<LessonEvent> watched,
        Set<LessonEvent> chosen,
        boolean watchedEnd) {}
