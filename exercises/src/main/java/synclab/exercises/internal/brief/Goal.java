package synclab.exercises.internal.brief;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Mark;

/** One check of a brief, which is passed by meeting all of its budgets. */
public record Goal(Criterion criterion, List<Budget> budgets) {
    Mark mark(DesignRuns design) {
        return budgets.stream()
                .flatMap(budget -> budget.missedBy(design).stream())
                .findFirst()
                .map(failure -> Mark.failed(criterion, failure))
                .orElseGet(() -> new Mark(
                        criterion,
                        Optional.empty(),
                        budgets.stream().map(budget -> budget.noteOn(design)).collect(joining(", "))));
    }
}
