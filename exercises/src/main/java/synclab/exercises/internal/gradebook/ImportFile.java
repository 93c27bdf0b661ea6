package synclab.exercises.internal.gradebook;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.grading.LabResult;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.marks.Spreadsheets;
import synclab.exercises.internal.referee.FailureKind;
import synclab.runner.scenario.BadInput;

/**
 * The file that a course site imports. It holds only the columns that are filled and the students who get a mark, since a
 * site would take anything else in it for a change, and undo what was marked since the export.
 */
public final class ImportFile {
    /** An id or a number may start with a sign. Nothing in it can run, and an apostrophe would spoil it for the import. */
    private static final Pattern SIGNED = Pattern.compile("[+-][\\p{L}\\p{N}@._+,-]*");

    private final Path file;
    private final Matching matching;
    private final ClassList list;
    private final Course course;
    private final List<ColumnChoice> choices;

    /** The marks for one column. A student who is not among them keeps what they have. */
    private record Filled(ColumnChoice choice, Map<Student, BigDecimal> marks, List<String> lines) {}

    /** Chooses the columns, so that any doubt about them comes up before the grading. */
    public ImportFile(Path file, Matching matching, Course course, Optional<String> column) {
        this.file = file;
        this.matching = matching;
        this.list = matching.list();
        this.course = course;
        if (matching.matchedNobody()) {
            throw new BadInput(
                    "no submission matches a student in " + list.table().file()
                            + ", so everyone would get 0. Check that it is this"
                            + " class's and this assignment's, or name each submission by its student's id. Without --out and --gradebook, the notes say why.");
        }
        this.choices = ColumnChoice.of(list, course, column);
    }

    /**
     * Returns the lines to tell the instructor.
     *
     * @param graded one for each hand-in
     * @param onBackup is told the file and its backup, if it held something else
     */
    public List<String> write(List<GradedStudent> graded, BiConsumer<Path, Path> onBackup) throws IOException {
        Map<String, GradedStudent> byName = new HashMap<>();
        graded.forEach(student -> byName.put(student.marks().student(), student));
        List<Filled> columns =
                choices.stream().map(choice -> fill(choice, byName)).toList();
        List<Filled> used =
                columns.stream().filter(filled -> !filled.marks().isEmpty()).toList();
        Spreadsheets.write(file, rowsOf(used)).ifPresent(backup -> onBackup.accept(file, backup));
        List<String> lines = new ArrayList<>(List.of(("Wrote " + file + ". "
                        + (used.isEmpty()
                                ? "It has no marks to import."
                                : list.site().howToImport()))
                .strip()));
        columns.forEach(filled -> lines.addAll(filled.lines()));
        return lines;
    }

    private Filled fill(ColumnChoice choice, Map<String, GradedStudent> graded) {
        String heading = '"' + ReportText.harmless(choice.column().heading()) + '"';
        if (graded.values().stream()
                .noneMatch(student -> resultsOf(student, choice)
                        .anyMatch(result -> result.report().started()))) {
            return new Filled(
                    choice,
                    Map.of(),
                    List.of("Left " + heading + " alone, since nobody answered " + LabNames.describe(choice.labs())
                            + "."));
        }
        Map<Student, BigDecimal> marks = new HashMap<>();
        List<String> withheld = new ArrayList<>();
        int replaced = 0;
        for (Student student : list.students()) {
            List<Claim> claims = matching.claimsOf(student);
            if (claims.isEmpty() && !student.owesWork()) {
                continue;
            }
            List<LabResult> results = claims.stream()
                    .flatMap(claim ->
                            resultsOf(requireNonNull(graded.get(claim.handIn().student())), choice))
                    .toList();
            BigDecimal mark = results.stream().map(LabResult::points).reduce(BigDecimal.ZERO, BigDecimal::add);
            String old = student.row().cell(choice.column().index());
            boolean replaces = !MarkColumn.isBlank(old)
                    && MarkColumn.numberIn(old)
                            .filter(number -> number.compareTo(mark) == 0)
                            .isEmpty();
            Optional<String> reason = doubtAbout(student, results)
                    .or(() -> replaces ? reasonToKeep(old, claims, results) : Optional.empty());
            if (reason.isPresent()) {
                withheld.add("  Not changed for " + student.shown() + ": " + ReportText.harmless(reason.get()) + ".");
            } else {
                marks.put(student, mark);
                replaced += replaces ? 1 : 0;
            }
        }
        List<String> lines = new ArrayList<>();
        lines.add((choice.column().isNew() ? "The new column " : "The column ") + heading + " has "
                + LabNames.describe(choice.labs()) + " for " + marks.size() + " of the students"
                + (replaced == 0 ? "." : ", and replaces the mark of " + replaced + "."));
        warningOnMaximum(choice).ifPresent(warning -> lines.add("  " + warning));
        lines.addAll(withheld);
        return new Filled(choice, marks, lines);
    }

    private Optional<String> doubtAbout(Student student, List<LabResult> results) {
        int submissions = matching.claimsOf(student).size();
        if (submissions != 1) {
            return submissions == 0
                    ? matching.doubtAboutAbsence(student)
                    : Optional.of("has " + submissions + " submissions");
        }
        // An id that is a classmate's means a copy. One that is nobody's is likelier a slip, or a kind that the roster
        // lacks.
        List<String> declared = matching.claimsOf(student).get(0).declaredIds();
        if (!declared.isEmpty()
                && !student.ids().isEmpty()
                && declared.stream().allMatch(id -> list.withId(id).isEmpty())
                && course.aliases().stream()
                        .noneMatch(alias -> declared.contains(alias.typed()) && matching.knows(alias.student()))
                && results.stream()
                        .map(LabResult::report)
                        .anyMatch(report ->
                                report.started() && !report.passed() && LabInternals.isPersonal(report.lab()))) {
            return Optional.of("their lab was made for " + declared.get(0)
                    + ", which is not in the roster. If that id is theirs, add an [[alias]] to the course file, with student = \""
                    + student.id() + "\" and typed = \"" + declared.get(0) + "\"");
        }
        return results.stream()
                        .flatMap(result -> result.report().failures().stream())
                        .anyMatch(FailureKind.GRADER_FAULT::matches)
                ? Optional.of("needs marking by hand")
                : Optional.empty();
    }

    private static Optional<String> reasonToKeep(String old, List<Claim> claims, List<LabResult> results) {
        // Canvas writes EX for a student who is excused, and N/A for one who was not set the assignment.
        if (old.matches("(?i)EX|N/A")) {
            return Optional.of("the roster says " + old);
        }
        if (results.stream().noneMatch(result -> result.report().started())) {
            return Optional.of("no work was found, and the roster has " + old);
        }
        return claims.get(0).isOnTrust()
                ? Optional.of("the match is on trust, and the roster has " + old)
                : Optional.empty();
    }

    private Optional<String> warningOnMaximum(ColumnChoice choice) {
        int points = course.only(choice.labs()).points();
        if (list.site() == Site.MOODLE_GRADEBOOK) {
            return Optional.of(
                    "The marks are out of " + points + ". Moodle's export has no maximum, so check the item's.");
        }
        return choice.column()
                .maximum()
                .filter(maximum -> maximum.compareTo(BigDecimal.valueOf(points)) != 0)
                .map(maximum -> "Warning: the site's maximum is " + LabResult.plain(maximum)
                        + ", but the marks are out of " + points
                        + " and are not scaled. Change it there, or the points in the course file."
                        + (list.site() == Site.MOODLE_WORKSHEET ? " Moodle skips a mark above its maximum." : ""));
    }

    /** Both sites read commas between cells and a decimal point, whatever their export had. */
    private List<List<?>> rowsOf(List<Filled> filled) {
        Map<Integer, Filled> byIndex = new HashMap<>();
        filled.forEach(column -> byIndex.put(column.choice().column().index(), column));
        List<Integer> columns = new ArrayList<>(list.table()
                .columns(column ->
                        byIndex.containsKey(column) || list.copiedColumns().contains(column)));
        filled.stream()
                .map(column -> column.choice().column())
                .filter(MarkColumn::isNew)
                .forEach(added -> columns.add(added.index()));

        List<List<?>> rows = new ArrayList<>();
        rows.add(rowOf(
                columns,
                byIndex,
                list.table().header(),
                column -> Optional.of(safe(column.choice().column().heading()))));
        if (list.site() == Site.CANVAS) {
            rows.add(rowOf(
                    columns,
                    byIndex,
                    new CsvTable.Row(0, List.of("Points Possible")),
                    column -> column.choice().column().maximum().map(LabResult::plain)));
        }
        Map<CsvTable.Row, Student> students = new HashMap<>();
        list.students().forEach(student -> students.put(student.row(), student));
        for (CsvTable.Row row : list.table().rows()) {
            Optional<Student> student = Optional.ofNullable(students.get(row));
            // A plain list is the instructor's own sheet, so it stays whole.
            if (list.site() == Site.NONE
                    || filled.stream()
                            .anyMatch(column -> student.map(column.marks()::get).isPresent())) {
                rows.add(rowOf(
                        columns,
                        byIndex,
                        row,
                        column -> student.map(column.marks()::get).map(LabResult::plain)));
            }
        }
        return rows;
    }

    /** A cell that gets no new value is copied from the row as it was. */
    private static List<String> rowOf(
            List<Integer> columns,
            Map<Integer, Filled> filled,
            CsvTable.Row row,
            Function<Filled, Optional<String>> values) {
        return columns.stream()
                .map(column ->
                        Optional.ofNullable(filled.get(column)).flatMap(values).orElseGet(() -> safe(row.cell(column))))
                .toList();
    }

    private static String safe(String cell) {
        return SIGNED.matcher(cell).matches() ? cell : Spreadsheets.asText(cell);
    }

    private static Stream<LabResult> resultsOf(GradedStudent student, ColumnChoice choice) {
        return student.results().stream()
                .filter(result -> choice.labs().stream()
                        .anyMatch(lab -> lab.number() == result.report().lab().number()));
    }
}
