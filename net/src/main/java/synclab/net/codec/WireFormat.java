package synclab.net.codec;

import synclab.core.wire.Codec;
import synclab.net.internal.codec.DeflatedCodec;
import synclab.net.internal.codec.JsonSyntax;
import synclab.net.internal.codec.KeyedCodec;
import synclab.net.internal.codec.ProtobufSyntax;

/** The ways to turn messages into bytes. */
public enum WireFormat {
    /** Values alone, in an order that both ends know. The smallest, and the hardest to change later. */
    BINARY,
    /** Text, with every field named. Anyone can read it, but the names make each message larger. */
    JSON,
    /** Every field numbered, so that an old reader can skip a new field. */
    PROTOBUF;

    public Codec codec(boolean deflate) {
        Codec plain = switch (this) {
            case BINARY -> Codec.BINARY;
            case JSON -> new KeyedCodec(new JsonSyntax());
            case PROTOBUF -> new KeyedCodec(new ProtobufSyntax());
        };
        return deflate ? new DeflatedCodec(plain) : plain;
    }
}
