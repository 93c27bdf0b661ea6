package synclab.exercises.internal.grading;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.course.StudentMarks;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Labs;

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

    /** The row of a student who has no submission. */
    public static GradedStudent absent(Course course, String student) {
        Failure nothing = FailureKind.NOT_STARTED.failure("a submission", "none", "Nothing was handed in.");
        List<Report> reports = course.offered().stream()
                .map(lab -> Report.failingAll(lab, Labs.PUBLIC_SEED, nothing))
                .toList();
        return onTime(course, new StudentMarks(student, reports, List.of()));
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
