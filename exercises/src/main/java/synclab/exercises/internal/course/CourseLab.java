package synclab.exercises.internal.course;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import synclab.exercises.internal.ownlabs.OwnLab;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Lab;

/**
 * One lab in a course.
 *
 * @param points what full marks are worth. The lab's checks share them in proportion to their own points.
 * @param hidden the names of the checks that only the grader runs, and that feedback does not explain
 */
public record CourseLab(Lab lab, int points, Optional<Deadline> deadline, Set<String> hidden) {
    static CourseLab plain(Lab lab) {
        return new CourseLab(
                lab,
                lab.maxScore(),
                Optional.empty(),
                OwnLab.behind(lab).map(OwnLab::hidden).orElse(Set.of()));
    }

    /** What a score on the lab's checks is worth, to two decimal places, after a late penalty. */
    public BigDecimal pointsFor(int score, int percentOff) {
        return BigDecimal.valueOf((long) score * points * (100 - percentOff))
                .divide(BigDecimal.valueOf(100L * lab.maxScore()), 2, RoundingMode.HALF_UP);
    }

    /** What a student is told of how the lab counts, in sentences. Empty if it counts as in the default course. */
    public List<String> terms() {
        List<String> terms = new ArrayList<>();
        if (points != lab.maxScore()) {
            terms.add("Full marks are worth " + points + (points == 1 ? " point." : " points."));
        }
        deadline.ifPresent(due -> terms.addAll(due.terms()));
        hiddenChecks().ifPresent(terms::add);
        return terms;
    }

    /** A sentence that names the hidden checks, if there are any. */
    public Optional<String> hiddenChecks() {
        List<Criterion> checks = lab.criteria().stream()
                .filter(check -> hidden.contains(check.name()))
                .toList();
        return checks.isEmpty()
                ? Optional.empty()
                : Optional.of("Checked only after you hand in, for "
                        + checks.stream().mapToInt(Criterion::points).sum() + " of the lab's " + lab.maxScore()
                        + " marks: " + checks.stream().map(Criterion::name).collect(joining(", ")) + ".");
    }
}
