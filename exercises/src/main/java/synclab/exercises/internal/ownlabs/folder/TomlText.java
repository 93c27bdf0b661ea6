package synclab.exercises.internal.ownlabs.folder;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tomlj.Toml;

/** Writes the pieces of a TOML file. */
public final class TomlText {
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\"\\\\\\p{Cc}\\p{Cf}]");

    private TomlText() {}

    /** A text is quoted, and any other value is written as it prints. */
    public static String line(String key, Object value) {
        return key + " = " + (value instanceof String text ? quoted(text) : value) + "\n";
    }

    /** Letters of every script stay as they are, since failures show this too. */
    public static String quoted(String text) {
        return '"'
                + NEEDS_ESCAPE
                        .matcher(text)
                        .replaceAll(sign -> Matcher.quoteReplacement(
                                Toml.tomlEscape(sign.group()).toString()))
                + '"';
    }

    public static String list(Stream<String> texts) {
        return texts.map(TomlText::quoted).collect(joining(", ", "[", "]"));
    }
}
