package synclab.net.internal.codec;

import java.util.List;

/**
 * One field of {@code synclab.proto}. Its number is its place among its message's fields, from 1.
 *
 * @param members the fields of a message; empty for any other kind
 */
record Field(String name, Kind kind, boolean repeated, List<Field> members) {
    enum Kind {
        /** 0 to the largest int. */
        NUMBER,
        HASH,
        TEXT,
        MESSAGE
    }

    static Field number(String name) {
        return new Field(name, Kind.NUMBER, false, List.of());
    }

    static Field hash(String name) {
        return new Field(name, Kind.HASH, false, List.of());
    }

    static Field text(String name) {
        return new Field(name, Kind.TEXT, false, List.of());
    }

    static Field message(String name, Field... members) {
        return new Field(name, Kind.MESSAGE, false, List.of(members));
    }

    static Field listOf(Field field) {
        return new Field(field.name, field.kind, true, field.members);
    }

    /** The place of a member, from 0; or -1. */
    int indexOf(String member) {
        for (int index = 0; index < members.size(); index++) {
            if (members.get(index).name.equals(member)) {
                return index;
            }
        }
        return -1;
    }
}
