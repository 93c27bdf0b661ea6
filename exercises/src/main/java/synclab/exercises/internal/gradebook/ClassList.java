package synclab.exercises.internal.gradebook;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/** Who is in a class, and what marks they have so far, according to a course site's export or a plain list. */
public final class ClassList {
    private final Site site;
    private final CsvTable table;
    private final List<Student> students;
    private final List<MarkColumn> columns;
    private final List<Integer> copiedColumns;
    private final Map<String, Set<Student>> byId = new LinkedHashMap<>();
    private final Map<String, Set<Student>> bySiteId = new LinkedHashMap<>();

    /** The {@code copiedColumns} are those that the site's import needs beside the marks. */
    ClassList(Site site, CsvTable table, List<Student> listed, List<MarkColumn> columns, List<Integer> copiedColumns) {
        this.site = site;
        this.table = table;
        this.students = withMailboxNames(
                listed.stream().filter(student -> !student.id().isEmpty()).toList());
        this.columns = columns;
        this.copiedColumns = copiedColumns;
        for (Student student : students) {
            student.ids().forEach(id -> index(byId, id, student));
            if (!student.siteId().isEmpty()) {
                index(bySiteId, student.siteId(), student);
            }
        }
    }

    public static ClassList read(Path file) {
        CsvTable table = CsvTable.read(file);
        if (table.rows().isEmpty()) {
            throw new BadInput(file + " lists no students. It needs a header, and then a row for each.");
        }
        ClassList list = CanvasExport.read(table)
                .or(() -> MoodleWorksheet.read(table))
                .or(() -> MoodleExport.read(table))
                .orElseGet(() -> plain(table));
        if (list.students.isEmpty()) {
            throw new BadInput(
                    file
                            + ": no student in it has an id. If a spreadsheet shortened the ids, as in 1.23E+11, export the file again.");
        }
        return list;
    }

    private static ClassList plain(CsvTable table) {
        List<Integer> ids = Headings.idColumns(table);
        if (ids.isEmpty()) {
            throw table.errorAt(
                    table.header(),
                    "no column is headed as an id. Head one \"id\", or give the site's own export. The row starts with \""
                            + Words.brief(table.heading(0)) + "\".");
        }
        List<Integer> names = Headings.nameColumns(table);
        return new ClassList(
                Site.NONE,
                table,
                table.rows().stream().map(row -> Student.of(row, names, ids)).toList(),
                table.columns(column -> !ids.contains(column) && !names.contains(column)).stream()
                        .map(column ->
                                new MarkColumn(column, table.heading(column), table.heading(column), Optional.empty()))
                        .toList(),
                table.columns(column -> true));
    }

    /** What is wrong with the list itself, in sentences. */
    public List<String> problems() {
        List<String> problems = new ArrayList<>();
        Stream.of(byId, bySiteId)
                .flatMap(index -> index.entrySet().stream())
                .filter(entry -> entry.getValue().size() > 1)
                .map(entry -> "The id " + entry.getKey() + " is in rows "
                        + rowNumbers(entry.getValue().stream().map(Student::row))
                        + " of the roster, so it matches nobody.")
                .distinct()
                .forEach(problems::add);
        Set<CsvTable.Row> withIds = students.stream().map(Student::row).collect(toSet());
        String without = rowNumbers(table.rows().stream().filter(row -> !withIds.contains(row)));
        if (!without.isEmpty()) {
            problems.add("These rows of the roster have no id, and were left out: " + without + ".");
        }
        String rounded = rowNumbers(
                table.rows().stream().filter(row -> row.cells().stream().anyMatch(Student.ROUNDED.asMatchPredicate())));
        if (!rounded.isEmpty()) {
            problems.add("A spreadsheet has shortened a number, as in 1.23E+11, in these rows of the roster: " + rounded
                    + ". Export it again.");
        }
        return problems.stream().map(ReportText::harmless).toList();
    }

    /** Each student's id and name, in the list's order, without those who owe no work. A name may be empty. */
    public List<Map.Entry<String, String>> idsAndNames() {
        return students.stream()
                .filter(Student::owesWork)
                .map(student -> Map.entry(student.id(), student.name()))
                .toList();
    }

    Site site() {
        return site;
    }

    CsvTable table() {
        return table;
    }

    List<Student> students() {
        return students;
    }

    List<MarkColumn> columns() {
        return columns;
    }

    List<Integer> copiedColumns() {
        return copiedColumns;
    }

    List<Student> withId(String id) {
        return List.copyOf(byId.getOrDefault(Student.keyOf(id), Set.of()));
    }

    List<Student> withSiteId(String id) {
        return List.copyOf(bySiteId.getOrDefault(Student.keyOf(id), Set.of()));
    }

    /** The part of an address before its @ is an id too, unless someone else could claim it. */
    private static List<Student> withMailboxNames(List<Student> students) {
        Map<String, Set<Student>> claims = new HashMap<>();
        students.forEach(student -> student.ids().forEach(id -> index(claims, mailboxOf(id), student)));
        return students.stream()
                .map(student -> student.withIds(student.ids().stream()
                        .flatMap(id -> claims.getOrDefault(Student.keyOf(mailboxOf(id)), Set.of())
                                                .size()
                                        == 1
                                ? Stream.of(mailboxOf(id), id)
                                : Stream.of(id))
                        .distinct()
                        .toList()))
                .toList();
    }

    private static String mailboxOf(String id) {
        return id.replaceFirst("(?<=.)@.*", "");
    }

    private static void index(Map<String, Set<Student>> index, String id, Student student) {
        index.computeIfAbsent(Student.keyOf(id), unused -> new LinkedHashSet<>())
                .add(student);
    }

    private static String rowNumbers(Stream<CsvTable.Row> rows) {
        return StudentNames.few(rows.map(row -> Long.toString(row.number())).toList());
    }
}
