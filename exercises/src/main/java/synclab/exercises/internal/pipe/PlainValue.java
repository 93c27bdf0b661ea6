package synclab.exercises.internal.pipe;

import java.util.List;

/**
 * An argument or a result in a lab that has no interface, in a form that both JVMs can read. An array and a list with
 * the same items are equal, and so are whole numbers of different widths.
 *
 * @param number a whole number, or 1 for true and 0 for false
 * @param text a text, or a record's field names with commas between them
 * @param items a list's items, or a record's fields
 */
public record PlainValue(Kind kind, long number, String text, List<PlainValue> items) {
    public enum Kind {
        NOTHING,
        NUMBER,
        BOOLEAN,
        TEXT,
        LIST,
        RECORD
    }

    /** What a void method returns. */
    public static final PlainValue NOTHING = new PlainValue(Kind.NOTHING, 0, "", List.of());

    /** How many lists and records may lie inside one another. */
    public static final int DEEPEST = 8;

    public static PlainValue ofNumber(long number) {
        return new PlainValue(Kind.NUMBER, number, "", List.of());
    }

    public static PlainValue ofBoolean(boolean truth) {
        return new PlainValue(Kind.BOOLEAN, truth ? 1 : 0, "", List.of());
    }

    public static PlainValue ofText(String text) {
        return new PlainValue(Kind.TEXT, 0, text, List.of());
    }

    public static PlainValue ofList(List<PlainValue> items) {
        return new PlainValue(Kind.LIST, 0, "", items);
    }

    public static PlainValue ofRecord(List<String> names, List<PlainValue> fields) {
        return new PlainValue(Kind.RECORD, 0, String.join(",", names), fields);
    }
}
