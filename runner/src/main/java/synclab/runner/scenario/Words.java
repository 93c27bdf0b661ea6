package synclab.runner.scenario;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.toml.TypedText;

/** Small helpers for matching what people type, and for quoting it back safely. */
public final class Words {
    private Words() {}

    public static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static List<String> keysOf(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Words::keyOf).toList();
    }

    /** The form in which keys and choices are compared. */
    public static String fold(String typed) {
        return TypedText.narrow(typed).strip().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> Optional<E> find(E[] constants, String typed) {
        return Arrays.stream(constants)
                .filter(constant -> keyOf(constant).equals(fold(typed)))
                .findFirst();
    }

    /** The known word closest to what was typed. One that contains it wins: "loss" means "loss_percent". */
    public static String nearest(String typed, Collection<String> known) {
        String word = fold(brief(typed));
        return known.stream()
                .min(Comparator.comparing((String candidate) -> word.length() < 3 || !candidate.contains(word))
                        .thenComparing(candidate ->
                                LevenshteinDistance.getDefaultInstance().apply(word, candidate)))
                .orElseThrow();
    }

    /** The text, short enough for a message. */
    public static String brief(String text) {
        return TypedText.brief(text);
    }

    /** A value as the argument of an error. A table or a date is described in words, which can be translated. */
    static Object quote(Object value) {
        if (value instanceof List<?> list) {
            List<ErrorMessage> items = list.stream()
                    .map(item -> ErrorCode.PLAIN_TEXT.with(quote(item)))
                    .toList();
            String english = items.stream().map(ErrorMessage::english).toList().toString();
            return items.isEmpty() || !brief(english).equals(english)
                    ? brief(english)
                    : ErrorCode.QUOTED_LIST.with(
                            items.stream().reduce(ErrorCode.LIST_ITEMS::with).orElseThrow());
        }
        if (value instanceof Number || value instanceof Boolean) {
            return brief(value.toString());
        }
        return value instanceof String text ? '"' + brief(text) + '"' : ErrorCode.UNQUOTABLE_VALUE.with();
    }
}
