package synclab.exercises.internal.gradebook;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.runner.scenario.BadInput;

/**
 * Reads the offline grading worksheet of one Moodle assignment. It alone has the number that is in the names of that
 * assignment's downloads. Moodle translates every heading, so in another language the layout has to say what they are.
 */
final class MoodleWorksheet {
    /** Such as {@code Participant 123}. */
    private static final Pattern PARTICIPANT = Pattern.compile("\\D+(\\d+)");

    private MoodleWorksheet() {}

    /** Empty if the table is not a worksheet. */
    static Optional<ClassList> read(CsvTable saved) {
        int identifier = Math.max(0, saved.column("identifier"));
        // A row that someone added in a spreadsheet is no participant, and Moodle would skip it too.
        CsvTable table = new CsvTable(
                saved.file(),
                saved.header(),
                saved.rows().stream()
                        .filter(row -> PARTICIPANT.matcher(row.cell(identifier)).matches())
                        .toList());
        if (table.rows().isEmpty()) {
            return Optional.empty();
        }
        if (table.column("scale") >= 0 && table.column("lastmodifiedgrade") >= 0) {
            throw new BadInput(
                    table.file()
                            + ": this assignment is graded on a scale. Set its grade type to Point, and download the worksheet again.");
        }
        int maximum = orLast(table.column("maximumgrade"), table.columns(column -> holdsMaximum(table, column)));
        int grade = table.column("grade") >= 0 ? table.column("grade") : maximum - 1;
        List<Integer> times = table.columns(column -> column > maximum && holdsTimes(table, column));
        int graded = orLast(table.column("lastmodifiedgrade"), times);
        if (maximum < 0 || graded < 0) {
            return Optional.empty();
        }
        int submitted =
                orLast(table.column("lastmodifiedsubmission"), times.size() > 1 ? times.subList(0, 1) : List.of());
        List<Integer> ids = Stream.concat(
                        Headings.idColumns(table).stream(),
                        table.columns(column -> column < grade && holdsNumbers(table, column)).stream())
                .filter(column -> column != identifier)
                .distinct()
                .toList();
        List<Integer> named = Headings.nameColumns(table);
        // Under blind marking, only the status is between the identifier and the grade.
        List<Integer> names = named.isEmpty() && table.column("status") < 0 && grade > 2 ? List.of(1) : named;
        return Optional.of(new ClassList(
                Site.MOODLE_WORKSHEET,
                table,
                table.rows().stream()
                        .map(row -> Student.of(row, names, ids)
                                .onSite(
                                        PARTICIPANT
                                                .matcher(row.cell(identifier))
                                                .replaceFirst("$1"),
                                        MarkColumn.isBlank(row.cell(submitted)) ? "" : row.cell(submitted),
                                        true))
                        .toList(),
                List.of(new MarkColumn(
                        grade,
                        table.heading(grade),
                        table.heading(grade),
                        MarkColumn.numberIn(table.rows().get(0).cell(maximum)))),
                // Moodle would replace its feedback comments with any that the file has, so they are left out.
                table.columns(column -> names.contains(column)
                        || ids.contains(column)
                        || List.of(identifier, maximum, graded).contains(column))));
    }

    /** The maximum is the same in every row, and comes straight after the grade. */
    private static boolean holdsMaximum(CsvTable table, int column) {
        return column > 1
                && Set.copyOf(table.cells(column)).size() == 1
                && MarkColumn.numberIn(table.cells(column).get(0)).isPresent()
                && table.cells(column - 1).stream()
                        .allMatch(cell ->
                                cell.isEmpty() || MarkColumn.numberIn(cell).isPresent());
    }

    /** Students' numbers or logins, under a heading that is not known. */
    private static boolean holdsNumbers(CsvTable table, int column) {
        List<String> cells =
                table.cells(column).stream().filter(cell -> !cell.isEmpty()).toList();
        return cells.size() > 1
                && Set.copyOf(cells).size() == cells.size()
                && cells.stream().allMatch(cell -> cell.matches("\\p{Alpha}*\\d{3}\\p{Alnum}*"));
    }

    private static boolean holdsTimes(CsvTable table, int column) {
        return table.cells(column).stream().allMatch(cell -> cell.equals("-") || MoodleTimes.looksLikeOne(cell));
    }

    private static int orLast(int headed, List<Integer> byLayout) {
        return headed >= 0 || byLayout.isEmpty() ? headed : byLayout.get(byLayout.size() - 1);
    }
}
