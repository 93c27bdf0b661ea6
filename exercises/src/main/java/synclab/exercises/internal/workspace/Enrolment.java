package synclab.exercises.internal.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseCopy;
import synclab.exercises.internal.course.CourseReader;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

/** The course that a workspace follows, and the student whose variants it holds. */
public record Enrolment(Course course, Optional<String> student) {
    public static Enrolment byDefault() {
        return new Enrolment(Course.byDefault(), Optional.empty());
    }

    /** A folder with no course file follows the default course. */
    public static Enrolment of(Path root) {
        Path courseFile = root.resolve(CourseCopy.FILE);
        return new Enrolment(
                Files.exists(courseFile) ? CourseReader.read(courseFile) : Course.byDefault(), studentOf(root));
    }

    public static Optional<String> studentOf(Path root) {
        Path file = root.resolve(StudentIds.FILE);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        return Optional.of(
                StudentIds.declaredIn(Work.read(file)).stream()
                        .findFirst()
                        .orElseThrow(
                                () -> new BadInput(
                                        file
                                                + " names no student. Delete it, and run \"synclab lab init --student ID\" with the id that you gave before.")));
    }

    /** Whether the lab can be worked on. A personal one needs a student's id first. */
    public boolean isReady(Lab lab) {
        return student.isPresent() || !LabInternals.isPersonal(lab);
    }

    /** The lab as this student sees it: their variant, without the hidden checks. */
    public Lab view(Lab lab) {
        if (!isReady(lab)) {
            throw new BadInput("lab " + lab.number()
                    + " is different for each student. Get yours with \"synclab lab init --student ID\".");
        }
        Lab own = student.map(id -> course.forStudent(lab, id)).orElse(lab);
        return LabInternals.without(own, course.entryOf(lab).hidden());
    }

    /** The {@link #view} of the course's lab that has this number or name. */
    public Lab named(String typed) {
        return view(LabNames.named(course.offered(), typed));
    }

    /** The same, but with the sample's variants if no student is named. */
    public Enrolment orSample() {
        return new Enrolment(course, student.or(() -> Optional.of(Variant.SAMPLE.student())));
    }
}
