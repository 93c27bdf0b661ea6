package synclab.exercises.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.gradescope.Autograder;
import synclab.exercises.internal.gradescope.AutograderZip;
import synclab.exercises.internal.grading.ClassGrader;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/** Builds a Gradescope autograder for labs of the default course. */
public final class Gradescope {
    private Gradescope() {}

    public static void write(Path archive, List<Lab> labs, long seed) throws IOException {
        List<Lab> inOrder =
                labs.stream().sorted(Comparator.comparingInt(Lab::number)).toList();
        AutograderZip.write(archive, Course.of(inOrder), lab -> seed);
    }

    /** Grades one submission as an autograder does. Takes its folder, the results file, the labs and the seed. */
    public static void main(String[] args) {
        long seed = Long.parseLong(args[3]);
        Autograder.grade(
                new ClassGrader(Course.of(Labs.chosen(args[2])), lab -> seed),
                Entrant.unknown(new HandIn("student", List.of(Path.of(args[0])), List.of())),
                Path.of(args[1]));
    }
}
