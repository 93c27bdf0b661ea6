package synclab.exercises.internal.gradebook;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import synclab.exercises.internal.submissions.StudentNames;

/** Finds the columns of a table that say who a student is. */
final class Headings {
    /** Those that a student is likeliest to give {@code lab init} come first. */
    private static final List<String> IDS = List.of(
            "username",
            "login",
            "loginid",
            "sisloginid",
            "netid",
            "用户名",
            "studentid",
            "studentnumber",
            "studentno",
            "idnumber",
            "sid",
            "sisuserid",
            "学号",
            "學號",
            "matrikelnummer",
            "id",
            "userid",
            "email",
            "emailaddress");

    private Headings() {}

    /** Only the letters and digits, in lower case. */
    static String fold(String text) {
        return StudentNames.caseless(text).replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
    }

    static boolean isId(String heading) {
        return IDS.contains(fold(heading));
    }

    /** The columns that are headed as ids, and then those that hold e-mail addresses under any heading. */
    static List<Integer> idColumns(CsvTable table) {
        Stream<Integer> headed = IDS.stream().map(table::column).filter(column -> column >= 0);
        return Stream.concat(headed, table.columns(column -> holdsAddresses(table, column)).stream())
                .distinct()
                .toList();
    }

    /** One column with the whole name, or one with the given name and one with the family's. */
    static List<Integer> nameColumns(CsvTable table) {
        int given = table.column("firstname", "givenname", "名", "名字");
        int family = table.column("lastname", "surname", "familyname", "姓", "姓氏");
        int whole = table.column("name", "fullname", "studentname", "student", "姓名", "全名");
        return given >= 0 && family >= 0 ? List.of(given, family) : whole >= 0 ? List.of(whole) : List.of();
    }

    /** A tutor's address is in many rows, and an address in the header means that there is no header. */
    static boolean holdsAddresses(CsvTable table, int column) {
        List<String> cells =
                table.cells(column).stream().filter(cell -> !cell.isEmpty()).toList();
        return !table.heading(column).contains("@")
                && cells.stream().allMatch(cell -> cell.matches("[^@\\s,;]+@[^@\\s,;]+"))
                && 2 * Set.copyOf(cells).size() > cells.size();
    }
}
