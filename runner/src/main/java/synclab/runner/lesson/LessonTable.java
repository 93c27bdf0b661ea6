package synclab.runner.lesson;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenarios;

/** One table of a lesson file. Keys are in any letter case, and every complaint names the file, line and key. */
final class LessonTable {
    private final String file;
    private final TomlTable table;

    /** The keys as the file spells them, by their lower case. */
    private final Map<String, String> keys = new LinkedHashMap<>();

    private LessonTable(String file, TomlTable table) {
        this.file = file;
        this.table = table;
        for (String key : table.keySet()) {
            String folded = asCode(key).toLowerCase(Locale.ROOT);
            if (keys.put(folded, key) != null) {
                throw refuse(folded, "this is given twice, in different letter case. Spell it one way.");
            }
        }
    }

    static LessonTable parse(String file, String text) {
        return new LessonTable(file, Scenarios.toml(file, text));
    }

    /**
     * For a text that the program reads, such as a claim, and never for one that the student reads: full-width
     * characters become ASCII, and a pasted byte-order mark goes.
     */
    static String asCode(String text) {
        return Normalizer.normalize(text.replace("\uFEFF", ""), Normalizer.Form.NFKC)
                .strip();
    }

    Set<String> keys() {
        return keys.keySet();
    }

    void allowOnly(Predicate<String> known, String advice) {
        keys().stream().filter(known.negate()).findFirst().ifPresent(key -> {
            throw refuse(key, "unknown key. Use " + advice + ".");
        });
    }

    String text(String key) {
        if (get(key) instanceof String text) {
            return legible(key, text).strip();
        }
        throw refuse(key, "this must be text in \"quotes\".");
    }

    String code(String key) {
        return asCode(text(key));
    }

    int number(String key, int min, int max) {
        String text = asCode(get(key).toString()).replaceFirst("\\.0+$", "");
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
            throw refuse(key, "use a whole number from " + min + " to " + max + ".");
        }
        return Integer.parseInt(text);
    }

    /** Empty if the key is left out. */
    List<String> list(String key) {
        if (!keys.containsKey(key)) {
            return List.of();
        }
        if (get(key) instanceof TomlArray array && array.toList().stream().allMatch(String.class::isInstance)) {
            return array.toList().stream()
                    .map(item -> legible(key, item.toString()))
                    .toList();
        }
        throw refuse(key, "this must be a list of texts, like [\"a\", \"b\"].");
    }

    LessonTable table(String key) {
        if (get(key) instanceof TomlTable inner) {
            return new LessonTable(file, inner);
        }
        throw refuse(key, "this must be a table. Head it [" + key + "], with its keys on the lines below.");
    }

    /** Does something with a key's value, and places any complaint at that key. */
    <T> T at(String key, Supplier<T> use) {
        try {
            return use.get();
        } catch (BadInput e) {
            throw String.valueOf(e.getMessage()).startsWith(file) ? e : refuse(key, String.valueOf(e.getMessage()));
        }
    }

    BadInput refuse(String key, String why) {
        String spelt = keys.get(key);
        TomlPosition position = spelt == null ? null : table.inputPositionOf(List.of(spelt));
        return new BadInput(file + (position == null ? "" : ", line " + position.line()) + ": " + key + ": " + why);
    }

    BadInput refuseFile(String why) {
        return new BadInput(file + ": " + why);
    }

    private String legible(String key, String text) {
        if (text.isBlank()) {
            throw refuse(key, "a text here is empty. Write something between its quotes.");
        }
        if (text.indexOf('\uFFFD') >= 0) {
            throw refuse(key, "this text is not UTF-8. Save the file again with the encoding set to UTF-8.");
        }
        return text;
    }

    private Object get(String key) {
        Object value = table.get(List.of(keys.getOrDefault(key, key)));
        if (value == null) {
            throw refuse(key, "this is missing. Add it; docs/lessons.md shows a whole lesson.");
        }
        return value;
    }
}
