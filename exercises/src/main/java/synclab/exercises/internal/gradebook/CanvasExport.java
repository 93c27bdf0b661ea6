package synclab.exercises.internal.gradebook;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.runner.scenario.Words;

/** Reads the file that Export gives in Canvas's gradebook. */
final class CanvasExport {
    /** The columns that Canvas's import wants first, in its order. It never translates them. */
    private static final List<String> STUDENT_HEADINGS =
            List.of("Student", "ID", "SIS User ID", "SIS Login ID", "Section");

    private static final int NAME = 0;
    private static final int ID = 1;
    private static final int SIS_ID = 2;
    private static final int LOGIN = 3;

    /** Such as {@code Lab 3 (4567)}. */
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.*\\S)\\s*[(（]\\d+[)）]");

    private CanvasExport() {}

    /** Empty if the table is not one of Canvas's. */
    static Optional<ClassList> read(CsvTable export) {
        int id = export.column("id");
        // Under the header come the posting policies, if any is manual, and then the points possible.
        Optional<CsvTable.Row> points = export.rows().stream()
                .filter(row -> row.cell(id).isEmpty()
                        && row.cells().stream()
                                .anyMatch(cell -> Headings.fold(cell).equals("pointspossible")))
                .findFirst()
                .or(() -> export.rows().stream()
                        .limit(2)
                        .filter(row -> row.cell(id).isEmpty() && !row.cell(0).isEmpty())
                        .findFirst());
        // A total's heading may end in a grading period, such as (2027). Its points say "read only", in some language.
        List<Integer> assignments = export.columns(
                column -> ASSIGNMENT.matcher(export.heading(column)).matches()
                        && points.map(row -> row.cell(column))
                                .filter(cell -> !cell.matches("|.*\\p{N}.*"))
                                .isEmpty());
        if (id < 0 || (export.column("sisloginid") < 0 && (points.isEmpty() || assignments.isEmpty()))) {
            return Optional.empty();
        }
        CsvTable table = inImportOrder(export, id, assignments);
        List<MarkColumn> columns = new ArrayList<>();
        for (int column : assignments) {
            String heading = export.heading(column);
            columns.add(new MarkColumn(
                    STUDENT_HEADINGS.size() + columns.size(),
                    heading,
                    ASSIGNMENT.matcher(heading).replaceFirst("$1"),
                    points.flatMap(row -> MarkColumn.numberIn(row.cell(column)))));
        }
        return Optional.of(new ClassList(
                Site.CANVAS,
                table,
                table.rows().stream().map(row -> studentIn(table, row)).toList(),
                columns,
                table.columns(column -> column < STUDENT_HEADINGS.size())));
    }

    /** Keeps only the students' rows, and the columns that an import can use. */
    private static CsvTable inImportOrder(CsvTable export, int id, List<Integer> assignments) {
        List<Integer> named = Headings.nameColumns(export);
        List<Integer> familyFirst =
                named.size() == 2 ? List.of(named.get(1), named.get(0)) : named.isEmpty() ? List.of(0) : named;
        List<Integer> others = new ArrayList<>(
                List.of(id, export.column("sisuserid"), export.column("sisloginid"), export.column("section")));
        others.addAll(assignments);
        List<String> headings = new ArrayList<>(STUDENT_HEADINGS);
        assignments.forEach(column -> headings.add(export.heading(column)));
        return new CsvTable(
                export.file(),
                new CsvTable.Row(export.header().number(), headings),
                export.rows().stream()
                        .filter(row -> !row.cell(id).isEmpty())
                        .map(row -> new CsvTable.Row(
                                row.number(),
                                Stream.concat(
                                                Stream.of(familyFirst.stream()
                                                        .map(row::cell)
                                                        .collect(joining(", "))),
                                                others.stream()
                                                        .map(column -> column == id
                                                                ? Student.idIn(row.cell(id))
                                                                : row.cell(column)))
                                        .toList()))
                        .toList());
    }

    private static Student studentIn(CsvTable table, CsvTable.Row row) {
        if (!row.cell(ID).matches("\\d+")) {
            throw table.errorAt(
                    row,
                    "\"" + Words.brief(row.cell(ID)) + "\" is not one of Canvas's ids, which are whole numbers."
                            + " A spreadsheet may have changed it. Export the gradebook again.");
        }
        // Canvas lists its Test Student last, with a digest for a login. The name depends on the language.
        boolean isTestStudent = row.cell(SIS_ID).isEmpty()
                && (Headings.fold(row.cell(NAME)).matches("studenttest|teststudent")
                        || (row.cell(LOGIN).matches("[0-9a-f]{40}")
                                && row.equals(table.rows().get(table.rows().size() - 1))));
        return Student.of(row, List.of(NAME), List.of(LOGIN, SIS_ID, ID)).onSite(row.cell(ID), "", !isTestStudent);
    }
}
