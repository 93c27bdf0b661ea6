package synclab.exercises.child;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the values that students' methods take and return, briefly. */
public final class Shown {
    private static final int ITEMS = 8;
    private static final int BYTES = 24;
    private static final int LETTERS = 400;

    private Shown() {}

    public static String of(@Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.map(Shown::of).orElse("empty");
        }
        if (value instanceof byte[] bytes) {
            return "<" + HexFormat.ofDelimiter(" ").formatHex(bytes, 0, Math.min(bytes.length, BYTES))
                    + rest(bytes.length, BYTES) + ">";
        }
        if (value instanceof List<?> list) {
            return list.stream()
                    .limit(ITEMS)
                    .map(Shown::of)
                    .collect(joining(", ", "[", rest(list.size(), ITEMS) + "]"));
        }
        String text = String.valueOf(value);
        return text.length() > LETTERS ? text.substring(0, LETTERS) + "..." : text;
    }

    private static String rest(int count, int shown) {
        return count > shown ? " and " + (count - shown) + " more" : "";
    }
}
