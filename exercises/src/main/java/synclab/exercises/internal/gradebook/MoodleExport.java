package synclab.exercises.internal.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import synclab.exercises.internal.submissions.StudentNames;

/**
 * Reads the plain text export of Moodle's gradebook. Moodle translates every heading, so the layout has to say what they
 * are: the student's profile, then the marks, then the time of the export.
 */
final class MoodleExport {
    /** Such as {@code Assignment: Lab 3 (Real)}. An item that was added by hand has no kind before its name. */
    private static final Pattern ITEM = Pattern.compile("(?s)(?:[^:：\\d]+[:：]\\s*)?(.*\\S)\\s*[(（]([^()（）]+)[)）]");

    private static final Pattern NOT_POINTS =
            Pattern.compile("(?is).*(\\((Percentage|Letter|Feedback)\\)| total ?\\(Real\\))");

    /** Where these are among the default profile fields, after the two names. */
    private static final int ID_NUMBER = 2;

    private static final int ADDRESS = 5;

    private MoodleExport() {}

    /** Empty if the table is not such an export. */
    static Optional<ClassList> read(CsvTable table) {
        List<Integer> items = table.columns(
                column -> ITEM.matcher(table.heading(column)).matches() && !Headings.holdsAddresses(table, column));
        List<Integer> exportTimes =
                table.columns(column -> !items.isEmpty() && column > items.get(0) && holdsExportTime(table, column));
        if (exportTimes.isEmpty()
                && items.stream().noneMatch(column -> table.heading(column).endsWith("(Real)"))) {
            return Optional.empty();
        }
        List<Integer> ids = new ArrayList<>(Headings.idColumns(table));
        if (!ids.contains(ID_NUMBER) && table.column("emailaddress") < 0 && Headings.holdsAddresses(table, ADDRESS)) {
            ids.add(0, ID_NUMBER);
        }
        List<Integer> named = Headings.nameColumns(table);
        List<Integer> names =
                named.isEmpty() ? table.columns(column -> column < ID_NUMBER && !ids.contains(column)) : named;
        int suspended = table.column("suspended");
        return Optional.of(new ClassList(
                Site.MOODLE_GRADEBOOK,
                table,
                table.rows().stream()
                        .map(row -> Student.of(row, names, ids)
                                .onSite("", "", row.cell(suspended).isEmpty()))
                        .toList(),
                columnsOfPoints(table, items),
                // With the export's time, Moodle refuses to replace a mark that was given since.
                table.columns(
                        column -> names.contains(column) || ids.contains(column) || exportTimes.contains(column))));
    }

    /** An item may be exported in several ways. Its points come first. */
    private static List<MarkColumn> columnsOfPoints(CsvTable table, List<Integer> items) {
        List<MarkColumn> columns = new ArrayList<>();
        for (int column : items) {
            String heading = table.heading(column);
            String title = ITEM.matcher(heading).replaceFirst("$1");
            boolean anotherWay = items.contains(column - 1)
                    && !wayOf(table.heading(column - 1)).equals(wayOf(heading))
                    && ITEM.matcher(table.heading(column - 1))
                            .replaceFirst("$1")
                            .equals(title);
            if (!anotherWay
                    && !NOT_POINTS.matcher(StudentNames.canonical(heading)).matches()
                    && table.cells(column).stream()
                            .allMatch(cell -> MarkColumn.isBlank(cell)
                                    || MarkColumn.numberIn(cell).isPresent())) {
                columns.add(new MarkColumn(column, heading, title, Optional.empty()));
            }
        }
        return columns;
    }

    private static String wayOf(String heading) {
        return ITEM.matcher(heading).replaceFirst("$2");
    }

    /** It is in seconds since 1970. */
    private static boolean holdsExportTime(CsvTable table, int column) {
        List<String> cells =
                table.cells(column).stream().filter(cell -> !cell.isEmpty()).toList();
        return !Headings.isId(table.heading(column))
                && !cells.isEmpty()
                && cells.stream().allMatch(cell -> cell.matches("[12]\\d{9}"))
                && cells.stream().map(cell -> cell.substring(0, 6)).distinct().count() <= 2;
    }
}
