package synclab.exercises.internal.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseLab;
import synclab.exercises.internal.course.Deadline;
import synclab.exercises.internal.grading.ClassGrader;
import synclab.exercises.internal.grading.EchoLab;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.grading.SubmissionFolder;

/** A folder of answers to {@link EchoLab}, graded against a roster as {@code course grade} does it. */
final class SampleClass {
    static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,Essay (500),Lab 40 (501),Current Score (2027)
            ,,,,,Manual Posting,,
                Points Possible,,,,,"1,000.00",10.00,(read only)
            "Sample, Ada",101,0071001,as1001,Group A,7.50,,75.00
            "Sample, Bo",102,0071002,bs1002,Group A,,,
            "Dummy, Cy",103,0071003,cd1003,Group B,,,
            "Student, Test",199,,0123456789abcdef0123456789abcdef01234567,Group A,,,
            """;

    static final String MOODLE = """
            "First name","Last name","ID number",Institution,Department,"Email address","Assignment: Lab 40 (Real)","Assignment: Lab 40 (Percentage)","Course total (Real)","Last downloaded from this course"
            Ada,Sample,101,,,as1001@example.edu,-,-,-,1800000000
            Bo,Sample,102,,,bs1002@example.edu,-,-,-,1800000000
            Cy,Dummy,103,,,cd1003@example.edu,-,-,-,1800000000
            """;

    static final String WORKSHEET = """
            Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
            "Participant 55","Ada Sample",as1001@example.edu,Submitted,,10.00,Yes,"Friday, 22 January 2027, 5:00 PM",=1+1,-,"- good
            - short"
            "Participant 56","Bo Sample",bs1002@example.edu,Submitted,,10.00,Yes,"Saturday, 23 January 2027, 12:05 AM",,-,
            "Participant 57","Cy Dummy",cd1003@example.edu,"No submission",,10.00,Yes,-,,-,
            """;

    final Path root;
    Course course = Course.of(List.of(EchoLab.numbered(40)));
    Optional<String> column = Optional.empty();
    Optional<Path> handedIn = Optional.empty();

    /** What the instructor is told, the rows of the marks, and the rows of the file to import. */
    record Outcome(String told, List<String> marks, List<String> gradebook) {}

    SampleClass(Path root) {
        this.root = root;
    }

    /** Makes lab 40 due at 17:00 on 22 January 2027 in Shanghai, at 10% a day. */
    void setDeadline() {
        Deadline deadline =
                new Deadline(ZonedDateTime.parse("2027-01-22T17:00+08:00[Asia/Shanghai]"), 0, 10, OptionalInt.empty());
        course = new Course(
                "",
                Optional.empty(),
                List.of(new CourseLab(EchoLab.numbered(40), 10, Optional.of(deadline), Set.of())),
                List.of(),
                List.of(),
                false);
    }

    /** Hands in the solution that was made for {@code author}. A name that ends in _ or / gets the lab's file name. */
    void submit(String name, String author) throws IOException {
        save("in/" + name + (name.matches(".*[_/]") ? "echo40.toml" : ""), EchoLab.solutionOf(author));
    }

    Path save(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    Outcome grade(String roster) throws IOException {
        return grade(roster, UTF_8);
    }

    Outcome grade(String roster, Charset charset) throws IOException {
        ClassList list = ClassList.read(Files.write(root.resolve("roster.csv"), roster.getBytes(charset)));
        Matching matching =
                new Matching(list, new SubmissionFolder(course.offered()).read(root.resolve("in")), course.offered());
        ImportFile file = new ImportFile(root.resolve("import.csv"), matching, course, column);
        HandInTimes times = new HandInTimes(course, matching.entrants(), Optional.of(matching), handedIn);
        List<GradedStudent> graded = new ClassGrader(course, course::seedOf).grade(times.entrants(), student -> {});
        matching.sheets(course, graded).writeMarks(root.resolve("marks.csv"));
        String told = Stream.of(
                        matching.summary(),
                        matching.strangersIn(course),
                        times.summary(graded),
                        file.write(graded, (replaced, backup) -> {}))
                .flatMap(List::stream)
                .collect(joining("\n"));
        return new Outcome(
                told, Files.readAllLines(root.resolve("marks.csv")), Files.readAllLines(root.resolve("import.csv")));
    }
}
