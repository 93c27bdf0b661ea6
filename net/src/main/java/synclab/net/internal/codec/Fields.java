package synclab.net.internal.codec;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The {@link Schema} declares a message {@code M} by calling one of these methods for each field, in order. A call
 * gives the field's name, its type and its getter, and returns the field's value. The three implementations below make
 * the same calls list the fields, write a message or read one.
 */
interface Fields<M> {
    /** Handles the next field. A field that does not repeat has one value at most. */
    <T> List<T> next(String name, FieldType<T> type, boolean repeated, Function<M, List<T>> getter);

    default <T> T one(String name, FieldType<T> type, Function<M, T> getter) {
        List<T> values = next(name, type, false, getter.andThen(List::of));
        return values.isEmpty() ? type.placeholder() : values.get(0);
    }

    default <T> Optional<T> optional(String name, FieldType<T> type, Function<M, Optional<T>> getter) {
        return next(name, type, false, getter.andThen(value -> value.stream().toList())).stream()
                .findFirst();
    }

    default <T> List<T> list(String name, FieldType<T> type, Function<M, List<T>> getter) {
        return next(name, type, true, getter);
    }

    /** Collects the fields themselves. It has no message, so every field comes back empty. */
    record Lister<M>(List<Field> fields) implements Fields<M> {
        @Override
        public <T> List<T> next(String name, FieldType<T> type, boolean repeated, Function<M, List<T>> getter) {
            fields.add(new Field(name, type, repeated));
            return List.of();
        }
    }

    /** Copies a message's values into a struct. As in protobuf, 0 and "" are left out unless they are in a list. */
    record Writer<M>(M message, Struct struct) implements Fields<M> {
        @Override
        public <T> List<T> next(String name, FieldType<T> type, boolean repeated, Function<M, List<T>> getter) {
            List<T> values = getter.apply(message);
            int index = struct.indexOf(name);
            for (T value : values) {
                Object plain = type.toPlain().apply(value);
                if (repeated || !(plain.equals(0L) || plain.equals(""))) {
                    struct.add(index, plain);
                }
            }
            return values;
        }
    }

    /** Takes the values from a struct. A number that was left out reads as 0, and a text as "". */
    record Reader<M>(Struct struct) implements Fields<M> {
        @Override
        public <T> List<T> next(String name, FieldType<T> type, boolean repeated, Function<M, List<T>> getter) {
            List<Object> plain = struct.valuesAt(struct.indexOf(name));
            if (plain.isEmpty() && !repeated && type.encoding() != Field.Encoding.MESSAGE) {
                plain = type.encoding() == Field.Encoding.TEXT ? List.of("") : List.of(0L);
            }
            return plain.stream().map(type.fromPlain()).toList();
        }
    }
}
