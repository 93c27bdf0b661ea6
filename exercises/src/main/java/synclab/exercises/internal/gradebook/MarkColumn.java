package synclab.exercises.internal.gradebook;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.exercises.internal.submissions.StudentNames;

/**
 * A column of a class list that marks may go into.
 *
 * @param index -1 if the list does not have it yet
 * @param title the assignment's name, without what the site adds to it in the heading
 */
record MarkColumn(int index, String heading, String title, Optional<BigDecimal> maximum) {
    private static final Pattern NUMBER = Pattern.compile("(-?\\d[\\d.,]*?)(?:[.,](\\d{1,5}))?");

    static MarkColumn added(String title, int maximum) {
        return new MarkColumn(-1, title, title, Optional.of(BigDecimal.valueOf(maximum)));
    }

    /** The last point or comma is the decimal one, as Canvas itself takes it: both sites write the decimals out. */
    static Optional<BigDecimal> numberIn(String cell) {
        Matcher number = NUMBER.matcher(StudentNames.canonical(cell));
        return number.matches()
                ? Optional.of(new BigDecimal(number.group(1).replaceAll("[.,]", "")
                        + (number.group(2) == null ? "" : "." + number.group(2))))
                : Optional.empty();
    }

    /** Moodle shows a dash where there is no mark. */
    static boolean isBlank(String cell) {
        return cell.isEmpty() || cell.equals("-");
    }

    boolean isNew() {
        return index < 0;
    }
}
