package synclab.net.internal.codec;

import java.util.ArrayList;
import java.util.List;
import synclab.core.wire.MalformedMessage;

/** A message as plain values, filed by field. JSON and protobuf are two ways to write one down. */
final class Struct {
    private final List<Field> fields;

    /** Each field's values, in the order of the fields. A value is a Long, a String or a Struct. */
    private final List<List<Object>> values = new ArrayList<>();

    Struct(List<Field> fields) {
        this.fields = fields;
        fields.forEach(field -> values.add(new ArrayList<>(0)));
    }

    List<Field> fields() {
        return fields;
    }

    /** The place of the field with this name, from 0, or -1 if there is none. */
    int indexOf(String name) {
        for (int index = 0; index < fields.size(); index++) {
            if (fields.get(index).name().equals(name)) {
                return index;
            }
        }
        return -1;
    }

    List<Object> valuesAt(int index) {
        return values.get(index);
    }

    /** Adds a value to a field. If the field does not repeat, the value replaces any earlier one. */
    void add(int index, Object value) {
        if (!fields.get(index).repeated()) {
            values.get(index).clear();
        }
        values.get(index).add(value);
    }

    /** Returns a {@link Field.Encoding#NUMBER} that has just been read, or refuses it if it is out of range. */
    static long checked(long number) {
        if (number < 0 || number > Integer.MAX_VALUE) {
            throw new MalformedMessage("number out of range");
        }
        return number;
    }
}
