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
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Graders;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportText;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.marks.Backups;
import synclab.exercises.internal.marks.FeedbackFiles;
import synclab.exercises.internal.submissions.LikelyOwners;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.runner.internal.files.WriteBatch;

/**
 * The marks of a whole class. A method that writes a file first backs up the old one, and returns where the backup is.
 */
public record ClassMarks(List<Lab> labs, List<StudentMarks> students) {
    /** One student may well keep a second copy of an answer. More copies than this suggest several students. */
    private static final int MOST_COPIES = 2;

    /**
     * A mistake, and how many students made it.
     *
     * @param example what one of them was told
     */
    public record Mistake(Lab lab, String name, int students, String example) {}

    public static ClassMarks grade(List<HandIn> handIns, List<Lab> labs, long seed, Consumer<StudentMarks> onGraded) {
        return new ClassMarks(
                labs,
                Graders.map(
                        handIns, Grader::forStudents, (grader, handIn) -> mark(grader, handIn, labs, seed), onGraded));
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
        List<List<?>> rows = new ArrayList<>();
        rows.add(Stream.of(
                        List.of("student", "total", "max_total"),
                        labs.stream().map(Lab::id).toList(),
                        List.of("mistakes", "notes"))
                .flatMap(List::stream)
                .toList());
        for (StudentMarks student : students) {
            List<Object> row = new ArrayList<>(List.of(
                    asText(student.student()),
                    student.total(),
                    labs.stream().mapToInt(Lab::maxScore).sum()));
            student.reports().forEach(report -> row.add(report.score()));
            row.add(String.join(
                    "; ",
                    student.reports().stream()
                            .filter(Report::started)
                            .flatMap(report -> report.failures().stream()
                                    .map(failure -> report.lab().folder() + " " + failure.mistake()))
                            .distinct()
                            .toList()));
            row.add(asText(String.join("; ", student.notes())));
            rows.add(row);
        }
        return writeCsv(file, rows);
    }

    public Optional<Path> writeMistakes(Path file) throws IOException {
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of("lab", "mistake", "students", "example"));
        mistakes()
                .forEach(mistake -> rows.add(
                        List.of(mistake.lab().id(), mistake.name(), mistake.students(), asText(mistake.example()))));
        return writeCsv(file, rows);
    }

    /**
     * Writes a text file for each student, with what {@code lab check} would have said. If one cannot be written, the
     * others still are.
     */
    public List<Path> writeFeedback(Path folder) {
        List<Path> kept = new ArrayList<>();
        WriteBatch writes = new WriteBatch();
        ReportText text = ReportText.plain(true);
        for (StudentMarks student : students) {
            List<String> lines = new ArrayList<>(student.notes());
            for (Report report : student.reports()) {
                lines.addAll(report.started() ? text.lines(report) : List.of(text.headline(report)));
                lines.add("");
            }
            writes.attempt(() -> Backups.replace(
                            FeedbackFiles.of(folder, student.student()),
                            String.join("\n", lines),
                            folder.resolve("old"))
                    .ifPresent(kept::add));
        }
        writes.reportFailures();
        return kept;
    }

    private static StudentMarks mark(Grader grader, HandIn handIn, List<Lab> labs, long seed) {
        Work work = Work.read(handIn.parts());
        List<String> doubts = new ArrayList<>(handIn.doubts());
        List<String> owners = LikelyOwners.of(work);
        if (owners.size() > MOST_COPIES) {
            doubts.add("may hold several students' work: " + StudentNames.few(owners));
        }
        return StudentMarks.of(grader, handIn.student(), work, doubts, labs, seed);
    }

    /**
     * Adds the expected and actual values to the cause, because a compiler's error or an exception appears only there.
     */
    private static String exampleOf(Failure failure) {
        return Stream.of(failure.cause(), "Expected: " + failure.expected() + ".", "Actual: " + failure.actual())
                .map(part -> ReportText.harmless(part.replaceAll("\\s+", " ")))
                .collect(Collectors.joining(" "));
    }

    /** Puts an apostrophe before a cell that starts like a formula, so that a spreadsheet does not run it. */
    private static String asText(String cell) {
        return cell.matches("(?s)\\s*[=+@-].*") ? "'" + cell : cell;
    }

    private static Optional<Path> writeCsv(Path file, List<List<?>> rows) throws IOException {
        StringBuilder text = new StringBuilder();
        // Excel reads UTF-8 only behind a byte-order mark, and scripts prefer none; so there is one only if needed.
        if (rows.toString().chars().anyMatch(letter -> letter > Byte.MAX_VALUE)) {
            text.append('\uFEFF');
        }
        new CSVPrinter(text, CSVFormat.RFC4180).printRecords(rows);
        return Backups.replace(file, text.toString(), file.resolveSibling(""));
    }
}
