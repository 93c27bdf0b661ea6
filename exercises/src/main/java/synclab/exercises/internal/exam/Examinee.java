package synclab.exercises.internal.exam;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Whom a sheet is for.
 *
 * @param id what the sheet's numbers are drawn from
 * @param name empty if students write their own name on the sheet
 */
public record Examinee(String id, String name) {
    /** For a class with no list: sheets 1 to {@code count}. */
    public static List<Examinee> numbered(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> new Examinee("Sheet " + number, ""))
                .toList();
    }

    String label() {
        return name.isEmpty() || name.equals(id) ? id : name + " (" + id + ")";
    }
}
