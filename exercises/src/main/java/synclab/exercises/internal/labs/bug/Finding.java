package synclab.exercises.internal.labs.bug;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import synclab.exercises.child.Source;
import synclab.runner.Diagnosis;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;

/** What the student says about the fault, as written. A key that is left out is empty. */
record Finding(String frame, String entity, String field, String kind) {
    private static final List<String> KEYS = List.of("frame", "entity", "field", "kind");

    /** Throws {@link BadInput} if the file is not TOML, or has another key. */
    static Finding read(Source file) {
        CheckedTable table = CheckedTable.parse(file.name(), file.text(), "README.md");
        table.allowOnly(key -> KEYS.contains(key) || key.equals("student"), String.join(", ", KEYS));
        UnaryOperator<String> value = key -> table.has(key) ? table.asWritten(key) : "";
        return new Finding(value.apply("frame"), value.apply("entity"), value.apply("field"), value.apply("kind"));
    }

    boolean namesFrame(int wanted) {
        return frame.matches("0*" + wanted + "(\\.0+)?");
    }

    /** The entity may be written in its own key, in the field's as {@code run} prints it, or in both. */
    boolean namesField(Diagnosis.Field wanted) {
        String owner = plain(wanted.entity());
        String whole = owner + plain(wanted.name());
        return whole.equals(plain(entity) + plain(field))
                || (whole.equals(plain(field)) && owner.equals(plain(entity)));
    }

    Optional<FaultKind> namedKind() {
        return Arrays.stream(FaultKind.values())
                .filter(each -> plain(each.key()).equals(plain(kind)))
                .findFirst();
    }

    /**
     * One spelling for all that the window and the command line use. The fault touches only players, so theirs is the
     * one name that needs translating from Chinese. A position's unit, which the window adds, is dropped.
     */
    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replace("玩家", "player")
                .replaceAll("in thousandths of a cell|单位:千分之一格|['’]s\\b", "")
                .replaceAll("^p ?(?=\\d)", "player")
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
