package synclab.runner.internal.lessons;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Scenario;

/** Which of a lesson's steps the student has done. They may be done in any order, and a step stays done. */
public final class Checklist {
    private final Map<Lesson.Step, List<StepCondition>> conditions = new LinkedHashMap<>();
    private final Set<Lesson.Step> done = new HashSet<>();

    public Checklist(Lesson lesson) {
        Scenario start = requireNonNull(lesson.runs().get(Lesson.START));
        for (Lesson.Step step : lesson.steps()) {
            conditions.put(
                    step,
                    step.conditions().stream()
                            .map(text -> StepCondition.parse(text, start, lesson.controls()))
                            .toList());
        }
    }

    /** Ticks each step whose conditions all hold at once. Returns whether that ticked a new one. */
    public boolean notice(Attempt attempt) {
        int before = done.size();
        conditions.forEach((step, needed) -> {
            if (needed.stream().allMatch(condition -> condition.holdsIn(attempt))) {
                done.add(step);
            }
        });
        return done.size() > before;
    }

    /** Ticks a step that was done before the checklist was made. */
    public void tick(Lesson.Step step) {
        done.add(step);
    }

    public boolean isDone(Lesson.Step step) {
        return done.contains(step);
    }

    /** The steps that are not done, in the lesson's order. */
    public List<Lesson.Step> remaining() {
        return conditions.keySet().stream().filter(step -> !isDone(step)).toList();
    }
}
