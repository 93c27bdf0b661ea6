package synclab.exercises.internal.grading;

import java.math.BigDecimal;
import java.util.List;
import synclab.exercises.course.StudentMarks;
import synclab.exercises.internal.course.Course;

/**
 * One row of a class's marks.
 *
 * @param results one for each of the marks' reports
 * @param idIsOnTrust whether a personal lab was graded on an id that only the submission's own files give
 */
public record GradedStudent(StudentMarks marks, List<LabResult> results, boolean idIsOnTrust) {
    /** Marks that count as they are. */
    public static GradedStudent onTime(Course course, StudentMarks marks) {
        return new GradedStudent(
                marks,
                marks.reports().stream()
                        .map(report -> new LabResult(course.entryOf(report.lab()), report, 0))
                        .toList(),
                false);
    }

    public BigDecimal total() {
        return results.stream().map(LabResult::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
