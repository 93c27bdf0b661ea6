package synclab.exercises.internal.submissions;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares people's names, and lists them in a note. */
public final class StudentNames {
    private static final int MOST = 4;

    /** Joiners, marks of direction and variation selectors: they change how a name is drawn, and not whose it is. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}]");

    private StudentNames() {}

    /**
     * Returns the same text for every way to encode one name. A Mac, for example, may store an accent apart from its
     * letter.
     */
    public static String canonical(String name) {
        return Normalizer.normalize(INVISIBLE.matcher(name).replaceAll(""), Normalizer.Form.NFKC);
    }

    /** As {@link #canonical}, and the same in any letter case. */
    public static String caseless(String name) {
        return canonical(canonical(name).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
    }

    /** Lists the first few names and counts the rest, so that the list fits a spreadsheet's cell. */
    public static String few(List<String> names) {
        return names.size() <= MOST
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, MOST)) + " and " + (names.size() - MOST) + " more";
    }
}
