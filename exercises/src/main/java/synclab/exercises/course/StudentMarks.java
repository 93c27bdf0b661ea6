package synclab.exercises.course;

import java.util.List;
import synclab.exercises.grading.Report;

/**
 * One submission, graded.
 *
 * @param notes what a person should look at before trusting the marks
 */
public record StudentMarks(String student, List<Report> reports, List<String> notes) {}
