package synclab.exercises.internal.grading;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import synclab.exercises.grading.Report;
import synclab.exercises.internal.course.CourseLab;
import synclab.exercises.internal.course.Deadline;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;

/** What one student's report on one lab counts for in a course. */
public record LabResult(CourseLab entry, Report report, int daysLate) {
    private static final Failure HIDDEN = Failure.of(
            "hidden", "a pass", "a failure", "The course hides this check. It tests only the rules in README.md.");

    public int percentOff() {
        return entry.deadline().map(deadline -> deadline.percentOff(daysLate)).orElse(0);
    }

    public BigDecimal points() {
        return entry.pointsFor(report.score(), percentOff());
    }

    /** Such as {@code 2 days late, 20% off}. */
    public Optional<String> lateness() {
        return daysLate == 0
                ? Optional.empty()
                : Optional.of(Deadline.days(daysLate) + " late, " + percentOff() + "% off");
    }

    /** A sentence on the points, unless they are just the report's score. */
    public Optional<String> worth() {
        return entry.points() == report.lab().maxScore() && daysLate == 0
                ? Optional.empty()
                : Optional.of("This counts for " + plain(points()) + " of " + entry.points() + " points"
                        + lateness().map(late -> " (" + late + ").").orElse("."));
    }

    public boolean isHidden(Mark mark) {
        return entry.hidden().contains(mark.criterion().name());
    }

    /** The report, saying of a hidden check only whether it passed. */
    public Report forStudent() {
        List<Failure> inSight = report.marks().stream()
                .filter(mark -> !isHidden(mark))
                .flatMap(mark -> mark.failure().stream())
                .toList();
        return new Report(
                report.lab(),
                report.seed(),
                report.marks().stream()
                        .map(mark -> isHidden(mark)
                                ? new Mark(
                                        mark.criterion(),
                                        mark.failure().map(failure -> inSight.contains(failure) ? failure : HIDDEN),
                                        "")
                                : mark)
                        .toList());
    }

    /** Such as 7 or 7.5. */
    public static String plain(BigDecimal points) {
        return points.stripTrailingZeros().toPlainString();
    }
}
