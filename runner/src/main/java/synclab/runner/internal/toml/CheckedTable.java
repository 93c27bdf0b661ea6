package synclab.runner.internal.toml;

import java.text.Normalizer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.errors.Place;
import synclab.runner.scenario.BadInput;

/** One table of a file such as a lesson. Keys are in any letter case, and every error names the file, line and key. */
public final class CheckedTable {
    private final Place file;
    private final TomlTable table;

    /** Where the table starts, which is where a missing key is reported. Null for the top of the file. */
    private final @Nullable TomlPosition start;

    private final String manual;

    /** Maps each key in lower case to its spelling in the file. */
    private final Map<String, String> keys = new LinkedHashMap<>();

    private CheckedTable(Place file, TomlTable table, @Nullable TomlPosition start, String manual) {
        this.start = start;
        this.manual = manual;
        this.file = file;
        this.table = table;
        for (String key : table.keySet()) {
            String folded = asCode(key).toLowerCase(Locale.ROOT);
            if (keys.put(folded, key) != null) {
                throw ErrorCode.KEY_GIVEN_TWICE.errorAt(placeOf(folded));
            }
        }
    }

    /** {@code manual} is the page that shows a whole file of this kind, for the error about a missing key. */
    public static CheckedTable parse(String file, String text, String manual) {
        return new CheckedTable(
                Place.of(file), TomlSyntax.parse(Place.of(file), text).toml(), null, manual);
    }

    /**
     * Turns full-width characters into ASCII and removes byte-order marks. Use it on text that the program parses, such
     * as a claim, and never on text that the student reads, where it would spoil Chinese punctuation.
     */
    public static String asCode(String text) {
        return Normalizer.normalize(text.replace("\uFEFF", ""), Normalizer.Form.NFKC)
                .strip();
    }

    public Set<String> keys() {
        return keys.keySet();
    }

    public boolean has(String key) {
        return keys.containsKey(key);
    }

    public void allowOnly(Collection<String> known) {
        allowOnly(known::contains, String.join(", ", known));
    }

    public void allowOnly(Predicate<String> known, Object knownKeys) {
        keys().stream().filter(known.negate()).findFirst().ifPresent(key -> {
            throw ErrorCode.KEY_NOT_AMONG.errorAt(placeOf(key), knownKeys);
        });
    }

    public String text(String key) {
        if (get(key) instanceof String text) {
            return legible(key, text).strip();
        }
        throw ErrorCode.NEEDS_TEXT.errorAt(placeOf(key));
    }

    /** A value of any type, as text. */
    public String asWritten(String key) {
        return asCode(get(key).toString());
    }

    public String code(String key) {
        return asCode(text(key));
    }

    public int number(String key, int min, int max) {
        String text = asWritten(key).replaceFirst("\\.0+$", "");
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
            throw ErrorCode.NEEDS_NUMBER.errorAt(placeOf(key), min, max);
        }
        return Integer.parseInt(text);
    }

    /** False if the key is left out. */
    public boolean flag(String key) {
        String word = has(key) ? asWritten(key).toLowerCase(Locale.ROOT) : "false";
        if (!word.equals("true") && !word.equals("false")) {
            throw errorAt(key, "use true or false.");
        }
        return word.equals("true");
    }

    /** A list of texts, which is empty if the key is left out. */
    public List<String> list(String key) {
        if (!has(key)) {
            return List.of();
        }
        if (get(key) instanceof TomlArray array && array.toList().stream().allMatch(String.class::isInstance)) {
            return array.toList().stream()
                    .map(item -> legible(key, item.toString()))
                    .toList();
        }
        throw ErrorCode.NEEDS_LIST.errorAt(placeOf(key));
    }

    public CheckedTable table(String key) {
        if (get(key) instanceof TomlTable inner) {
            return new CheckedTable(file, inner, positionOf(key), manual);
        }
        throw ErrorCode.NEEDS_TABLE.errorAt(placeOf(key), key);
    }

    /** The tables that are headed {@code [[key]]}, of which there may be none. */
    public List<CheckedTable> tables(String key) {
        if (!has(key)) {
            return List.of();
        }
        if (get(key) instanceof TomlArray array && array.toList().stream().allMatch(TomlTable.class::isInstance)) {
            return IntStream.range(0, array.size())
                    .mapToObj(index ->
                            new CheckedTable(file, array.getTable(index), array.inputPositionOf(index), manual))
                    .toList();
        }
        throw ErrorCode.NEEDS_DOUBLE_BRACKETS.errorAt(placeOf(key), "[[" + key + "]]");
    }

    /** An error about a key, for a file that only the command line reads, whose errors are not translated. */
    public BadInput errorAt(String key, String message) {
        return placeOf(key).addTo(new BadInput(message));
    }

    /** Does something with a key's value, and places any error at that key, unless it has a place in this file already. */
    public <T> T at(String key, Supplier<T> use) {
        try {
            return use.get();
        } catch (BadInput e) {
            throw ErrorMessage.of(e).isIn(file.source()) ? e : placeOf(key).addTo(e);
        }
    }

    public Place placeOf(String key) {
        return file.onLineOf(positionOf(key)).withKey(key);
    }

    private @Nullable TomlPosition positionOf(String key) {
        String spelt = keys.get(key);
        return spelt == null ? start : table.inputPositionOf(List.of(spelt));
    }

    public Place file() {
        return file;
    }

    private String legible(String key, String text) {
        if (text.isBlank()) {
            throw ErrorCode.EMPTY_TEXT.errorAt(placeOf(key));
        }
        if (text.indexOf('\uFFFD') >= 0) {
            throw ErrorCode.NOT_UTF8.errorAt(placeOf(key));
        }
        return text;
    }

    /** The value as the TOML library gives it. */
    public Object get(String key) {
        Object value = table.get(List.of(keys.getOrDefault(key, key)));
        if (value == null) {
            throw ErrorCode.MISSING_KEY.errorAt(placeOf(key), manual);
        }
        return value;
    }
}
