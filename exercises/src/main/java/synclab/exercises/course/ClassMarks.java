package synclab.exercises.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.ClassGrader;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.grading.MarkSheets;
import synclab.exercises.internal.marks.Spreadsheets;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;

/**
 * The marks of a whole class. A method that writes a file first backs up the old one, and returns where the backup is.
 */
public record ClassMarks(List<Lab> labs, List<StudentMarks> students) {
    /**
     * A mistake, and how many students made it.
     *
     * @param example what one of them was told
     */
    public record Mistake(Lab lab, String name, int students, String example) {}

    public static ClassMarks grade(List<HandIn> handIns, List<Lab> labs, long seed, Consumer<StudentMarks> onGraded) {
        List<GradedStudent> students = new ClassGrader(Course.of(labs), lab -> seed)
                .grade(handIns.stream().map(Entrant::unknown).toList(), student -> onGraded.accept(student.marks()));
        return new ClassMarks(labs, students.stream().map(GradedStudent::marks).toList());
    }

    /** The class's mistakes, commonest first. A student counts once for each mistake, however many checks it failed. */
    public List<Mistake> mistakes() {
        Map<String, Mistake> byName = new TreeMap<>();
        for (StudentMarks student : students) {
            for (Report report :
                    student.reports().stream().filter(Report::started).toList()) {
                Set<String> seen = new HashSet<>();
                for (Failure failure : report.failures()) {
                    if (seen.add(failure.mistake())) {
                        byName.merge(
                                report.lab().id() + failure.mistake(),
                                new Mistake(report.lab(), failure.mistake(), 1, exampleOf(failure)),
                                (known, unused) ->
                                        new Mistake(known.lab(), known.name(), known.students() + 1, known.example()));
                    }
                }
            }
        }
        return byName.values().stream()
                .sorted(Comparator.comparingInt(Mistake::students).reversed())
                .toList();
    }

    public Optional<Path> writeMarks(Path file) throws IOException {
        return sheets().writeMarks(file);
    }

    public Optional<Path> writeMistakes(Path file) throws IOException {
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of("lab", "mistake", "students", "example"));
        mistakes()
                .forEach(mistake -> rows.add(List.of(
                        mistake.lab().id(),
                        mistake.name(),
                        mistake.students(),
                        Spreadsheets.asText(mistake.example()))));
        return Spreadsheets.write(file, rows);
    }

    /**
     * Writes a text file for each student, with what {@code lab check} would have said. If one cannot be written, the
     * others still are.
     */
    public List<Path> writeFeedback(Path folder) {
        return sheets().writeFeedback(folder);
    }

    private MarkSheets sheets() {
        Course course = Course.of(labs);
        return new MarkSheets(
                course,
                students.stream()
                        .map(marks -> GradedStudent.onTime(course, marks))
                        .toList());
    }

    /**
     * Adds the expected and actual values to the cause, because a compiler's error or an exception appears only there.
     */
    private static String exampleOf(Failure failure) {
        return Stream.of(failure.cause(), "Expected: " + failure.expected() + ".", "Actual: " + failure.actual())
                .map(part -> ReportText.harmless(part.replaceAll("\\s+", " ")))
                .collect(Collectors.joining(" "));
    }
}
