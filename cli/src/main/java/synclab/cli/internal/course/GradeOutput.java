package synclab.cli.internal.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;

/** Something that {@code course grade} makes besides the marks. Each is a mixin, with its own flags. */
interface GradeOutput {
    /**
     * Refuses a flag or a path that would fail, before any grading.
     *
     * @param submissions the folder that is graded, which no output may go into
     */
    void check(Path submissions, Course course, List<Entrant> entrants);

    /** Notes for the instructor, by the name of the student's row. Students never see them. */
    default Map<String, List<String>> notes(Course course, List<Entrant> entrants, List<GradedStudent> students) {
        return Map.of();
    }

    /**
     * Writes this output's files, and returns the lines to tell the instructor.
     *
     * @param students one for each entrant, in the same order
     * @throws BadInput if a file cannot be written. The other outputs are still written.
     */
    List<String> write(Course course, List<Entrant> entrants, List<GradedStudent> students) throws IOException;
}
