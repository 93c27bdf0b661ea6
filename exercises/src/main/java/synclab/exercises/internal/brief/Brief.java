package synclab.exercises.internal.brief;

import java.util.List;
import java.util.function.UnaryOperator;
import synclab.exercises.child.Source;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/**
 * A task whose answer is a scenario: change a starter's free settings until it keeps the rules and meets the goals.
 *
 * @param rules tried in order. The first that is broken fails every goal.
 * @param seeds each rule and budget must hold on all of them. An instructor's private seed does not replace them: a
 *     design cannot hard-code answers, and one that passed at home should not then fail by chance.
 */
public record Brief(Freedom freedom, List<Rule> rules, List<Goal> goals, List<Long> seeds) {
    public List<Criterion> criteria() {
        return goals.stream().map(Goal::criterion).toList();
    }

    /** A mark for each goal. A fixed setting may be spelled out, at the value that it has in the starter. */
    public List<Mark> mark(Source file) {
        return mark(file, freedom::withoutRestatedDefaults);
    }

    /** As {@link #mark(Source)}, but the fixed settings must be the starter's, line for line. */
    public List<Mark> markStrictly(Source file) {
        return mark(file, UnaryOperator.identity());
    }

    /** Nothing is run unless the design keeps to its freedom, so it cannot make a run longer or larger than that allows. */
    public List<Mark> mark(Scenario design) {
        DesignRuns runs = new DesignRuns(design, seeds);
        return freedom.breachBy(design)
                .or(() -> rules.stream()
                        .flatMap(rule -> rule.brokenBy(runs).stream())
                        .findFirst())
                .map(this::failAll)
                .orElseGet(() -> goals.stream().map(goal -> goal.mark(runs)).toList());
    }

    public boolean isMetBy(Scenario design) {
        return mark(design).stream().allMatch(Mark::passed);
    }

    private List<Mark> mark(Source file, UnaryOperator<Scenario> tidy) {
        Scenario design;
        try {
            design = tidy.apply(Scenarios.parse(file.name(), file.text(), List.of()));
        } catch (BadInput e) {
            return failAll(FailureKind.UNREADABLE.failure(
                    "a scenario file", String.valueOf(e.getMessage()), "Nothing can run until the file can be read."));
        }
        return mark(design);
    }

    private List<Mark> failAll(Failure failure) {
        return criteria().stream()
                .map(criterion -> Mark.failed(criterion, failure))
                .toList();
    }
}
