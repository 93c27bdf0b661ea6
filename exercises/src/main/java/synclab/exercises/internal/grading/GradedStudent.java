package synclab.exercises.internal.grading;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.course.StudentMarks;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;

/**
 * One row of a class's marks.
 *
 * @param results one for each of the marks' reports
 * @param idIsOnTrust whether a personal lab was graded on an id that only the submission's own files give
 * @param privateNotes for the instructor alone. They may name other students, so feedback leaves them out.
 */
public record GradedStudent(
        StudentMarks marks, List<LabResult> results, boolean idIsOnTrust, List<String> privateNotes) {
    /** Marks that count as they are. */
    public static GradedStudent onTime(Course course, StudentMarks marks) {
        return new GradedStudent(
                marks,
                marks.reports().stream()
                        .map(report -> new LabResult(course.entryOf(report.lab()), report, 0))
                        .toList(),
                false,
                List.of());
    }

    public GradedStudent withPrivateNotes(List<String> more) {
        return new GradedStudent(
                marks,
                results,
                idIsOnTrust,
                Stream.concat(privateNotes.stream(), more.stream().map(ReportText::harmless))
                        .toList());
    }

    /** All that the instructor should look at. */
    public List<String> notes() {
        return Stream.concat(marks.notes().stream(), privateNotes.stream()).toList();
    }

    public BigDecimal total() {
        return results.stream().map(LabResult::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
