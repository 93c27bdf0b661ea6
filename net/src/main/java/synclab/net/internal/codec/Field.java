package synclab.net.internal.codec;

/** One field of a message. Protobuf knows it by its place among the message's fields, from 1, and JSON by its name. */
record Field(String name, FieldType<?> type, boolean repeated) {
    /** What a syntax has to write for a value. */
    enum Encoding {
        /** A Long from 0 to the largest int. */
        NUMBER,
        /** A Long that fits in an int, of either sign. */
        SIGNED,
        /** A Long that uses all 64 bits. */
        HASH,
        TEXT,
        MESSAGE
    }

    Encoding encoding() {
        return type.encoding();
    }
}
