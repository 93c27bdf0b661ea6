package synclab.exercises.internal.grading;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.marks.Backups;
import synclab.exercises.internal.marks.FeedbackFiles;
import synclab.exercises.internal.marks.Spreadsheets;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.runner.internal.files.WriteBatch;

/**
 * The files that hold a class's marks. A method that writes one first backs up the old one, and returns where that is.
 *
 * @param moreHeadings further columns of the marks, after the usual ones
 * @param moreCells for each student, the text in those columns
 */
public record MarkSheets(
        Course course, List<GradedStudent> students, List<String> moreHeadings, List<List<String>> moreCells) {
    public MarkSheets(Course course, List<GradedStudent> students) {
        this(course, students, List.of(), Collections.nCopies(students.size(), List.of()));
    }

    public Optional<Path> writeMarks(Path file) throws IOException {
        boolean hasDeadlines =
                course.entries().stream().anyMatch(entry -> entry.deadline().isPresent());
        List<List<?>> rows = new ArrayList<>();
        rows.add(Stream.of(
                        List.of("student", "total", "max_total"),
                        course.offered().stream().map(Lab::id).toList(),
                        hasDeadlines ? List.of("mistakes", "notes", "late") : List.of("mistakes", "notes"),
                        moreHeadings)
                .flatMap(List::stream)
                .toList());
        for (int index = 0; index < students.size(); index++) {
            GradedStudent student = students.get(index);
            List<Object> row = new ArrayList<>(List.of(
                    Spreadsheets.asText(student.marks().student()), LabResult.plain(student.total()), course.points()));
            student.results().forEach(result -> row.add(LabResult.plain(result.points())));
            row.add(listOf(
                    student, result -> result.report().failures().stream().map(Failure::mistake)));
            row.add(Spreadsheets.asText(String.join("; ", student.notes())));
            if (hasDeadlines) {
                row.add(listOf(student, result -> result.lateness().stream()));
            }
            moreCells.get(index).forEach(cell -> row.add(Spreadsheets.asText(cell)));
            rows.add(row);
        }
        return Spreadsheets.write(file, rows);
    }

    /**
     * Writes a text file for each student, with what {@code lab check} would have said. If one cannot be written, the
     * others still are.
     */
    public List<Path> writeFeedback(Path folder) {
        List<Path> kept = new ArrayList<>();
        WriteBatch writes = new WriteBatch();
        ReportText text = ReportText.plain(course.secret().isEmpty());
        for (GradedStudent student : students) {
            List<String> lines = new ArrayList<>(student.marks().notes());
            for (LabResult result : student.results()) {
                Report report = result.forStudent();
                lines.addAll(report.started() ? text.lines(report) : List.of(text.headline(report)));
                result.worth().ifPresent(worth -> lines.addAll(List.of("", worth)));
                lines.add("");
            }
            writes.attempt(() -> Backups.replace(
                            FeedbackFiles.of(folder, student.marks().student()),
                            String.join("\n", lines),
                            folder.resolve("old"))
                    .ifPresent(kept::add));
        }
        writes.reportFailures();
        return kept;
    }

    /** Says something of each lab that the student started, as in {@code lab03 snaps; lab04 last-two}. */
    private static String listOf(GradedStudent student, Function<LabResult, Stream<String>> remarks) {
        return student.results().stream()
                .filter(result -> result.report().started())
                .flatMap(result -> remarks.apply(result)
                        .map(remark -> result.report().lab().folder() + " " + remark))
                .distinct()
                .collect(joining("; "));
    }
}
