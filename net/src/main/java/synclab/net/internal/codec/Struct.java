package synclab.net.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.wire.MalformedMessage;

/** A message as named values, which is what a format with keys writes. A value left out is 0 or empty. */
final class Struct {
    private final Field type;

    /** By member: its values, each a Long, a String or a Struct. */
    private final List<List<Object>> values = new ArrayList<>();

    Struct(Field type) {
        this.type = type;
        type.members().forEach(member -> values.add(new ArrayList<>(0)));
    }

    List<Field> fields() {
        return type.members();
    }

    int indexOf(String name) {
        return type.indexOf(name);
    }

    List<Object> valuesAt(int index) {
        return values.get(index);
    }

    /** Of a field that does not repeat, the last value counts. */
    void add(int index, Object value) {
        if (!fields().get(index).repeated()) {
            values.get(index).clear();
        }
        values.get(index).add(value);
    }

    Struct put(String name, long value) {
        return putUnlessDefault(name, value, value == 0);
    }

    Struct put(String name, String value) {
        return putUnlessDefault(name, value, value.isEmpty());
    }

    /** Adds an empty message under this name, and gives it to be filled. */
    Struct open(String name) {
        Struct member = new Struct(fields().get(indexOf(name)));
        add(indexOf(name), member);
        return member;
    }

    int number(String name) {
        return Math.toIntExact(hash(name));
    }

    long hash(String name) {
        return all(name, Long.class).stream().findFirst().orElse(0L);
    }

    String text(String name) {
        return all(name, String.class).stream().findFirst().orElse("");
    }

    Optional<Struct> find(String name) {
        return all(name, Struct.class).stream().findFirst();
    }

    <T> List<T> all(String name, Class<T> kind) {
        return values.get(indexOf(name)).stream().map(kind::cast).toList();
    }

    /** What a reader does with every {@link Field.Kind#NUMBER}. */
    static long checked(long number) {
        if (number < 0 || number > Integer.MAX_VALUE) {
            throw new MalformedMessage("number out of range");
        }
        return number;
    }

    private Struct putUnlessDefault(String name, Object value, boolean isDefault) {
        if (!isDefault || fields().get(indexOf(name)).repeated()) {
            add(indexOf(name), value);
        }
        return this;
    }
}
