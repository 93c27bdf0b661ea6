package synclab.runner.internal.errors;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.runner.scenario.BadInput;

/**
 * What is wrong and where, before it is put into any language.
 *
 * @param arguments what fills the code's {@code {0}}, {@code {1}} and so on. An {@code ErrorMessage} or a {@link Term} is
 *     translated with the rest. Anything else, such as the user's own text, is shown as it is.
 * @param places outermost first: a line of a lesson, say, and then a line of the scenario that it names
 */
public record ErrorMessage(ErrorCode code, List<Object> arguments, List<Place> places) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

    /** A {@link BadInput} carries its message as its cause, because no released signature may name an internal type. */
    private static final class Carrier extends Exception {
        private final transient ErrorMessage message;

        Carrier(ErrorMessage message) {
            super(message.code().name(), null, false, false);
            this.message = message;
        }
    }

    /** The message that an exception carries. One that was made from plain text has the code {@code PLAIN_TEXT}. */
    public static ErrorMessage of(Throwable error) {
        return error instanceof BadInput && error.getCause() instanceof Carrier carrier
                ? carrier.message
                : ErrorCode.PLAIN_TEXT.with(String.valueOf(error.getMessage()));
    }

    /** A message quotes what the user typed, which must not be able to break the line or drive a terminal. */
    public static String withoutControlCharacters(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    /** Whether its outermost place is in that file or flag. */
    public boolean isIn(Object source) {
        return !places.isEmpty() && places.get(0).source().equals(source);
    }

    /** This message with one more place, outside those that it has. */
    public ErrorMessage at(Place place) {
        return new ErrorMessage(
                code,
                arguments,
                Stream.concat(Stream.of(place), places.stream()).toList());
    }

    /** This message, with the source of its outermost place described in words instead of named. */
    public ErrorMessage from(ErrorMessage source) {
        Place outer = places.get(0);
        return withoutOuterPlace().at(new Place(source, outer.line(), outer.key()));
    }

    public BadInput toBadInput() {
        BadInput error = new BadInput(english());
        error.initCause(new Carrier(this));
        return error;
    }

    public String english() {
        return translated(key -> Optional.empty());
    }

    /** The message in another language. A code or a term whose key has no translation stays in English. */
    public String translated(Function<String, Optional<String>> translations) {
        if (!places.isEmpty()) {
            return places.get(0).before(withoutOuterPlace()).translated(translations);
        }
        // MessageFormat would drop the text's apostrophes, trip on its braces and put commas into numbers.
        return PLACEHOLDER
                .matcher(translations.apply(code.key()).orElse(code.english()))
                .replaceAll(placeholder -> {
                    Object argument = arguments.get(Integer.parseInt(placeholder.group(1)));
                    return Matcher.quoteReplacement(textOf(argument, translations));
                });
    }

    private static String textOf(Object argument, Function<String, Optional<String>> translations) {
        if (argument instanceof ErrorMessage part) {
            return part.translated(translations);
        }
        if (argument instanceof Term term) {
            return translations.apply(term.key()).orElse(term.english());
        }
        return withoutControlCharacters(argument.toString());
    }

    private ErrorMessage withoutOuterPlace() {
        return new ErrorMessage(code, arguments, places.subList(1, places.size()));
    }
}
