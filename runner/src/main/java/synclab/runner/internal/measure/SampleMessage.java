package synclab.runner.internal.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import synclab.core.Position;
import synclab.core.wire.ByteWriter;

/** The message that the GameDevMind networking guide weighs: type 1, x 1.5, y 2.3, hp 100 and name "player1". */
public final class SampleMessage {
    private static final int TYPE = 1;
    private static final float X = 1.5f;
    private static final float Y = 2.3f;
    private static final int HP = 100;
    private static final String NAME = "player1";

    private SampleMessage() {}

    public static Map<String, byte[]> encodings() {
        try {
            Map<String, byte[]> encodings = new LinkedHashMap<>();
            encodings.put("binary", compact());
            encodings.put("json", json());
            encodings.put("protobuf", protobuf());
            encodings.put("keyed binary", keyed());
            return encodings;
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory cannot fail", e);
        }
    }

    /** Encodes the message as the game's own codec would: no keys, and positions in fixed point. */
    private static byte[] compact() {
        return new ByteWriter()
                .varint(TYPE)
                .varint(Math.round(X * Position.CELL))
                .varint(Math.round(Y * Position.CELL))
                .varint(HP)
                .bytes(text(NAME))
                .toBytes();
    }

    private static byte[] json() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = new JsonFactory().createGenerator(bytes)) {
            out.writeStartObject();
            out.writeNumberField("t", TYPE);
            out.writeObjectFieldStart("d");
            out.writeNumberField("x", X);
            out.writeNumberField("y", Y);
            out.writeNumberField("hp", HP);
            out.writeStringField("name", NAME);
            out.writeEndObject();
            out.writeEndObject();
        }
        return bytes.toByteArray();
    }

    private static byte[] protobuf() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        out.writeUInt32(1, TYPE);
        out.writeFloat(2, X);
        out.writeFloat(3, Y);
        out.writeUInt32(4, HP);
        out.writeString(5, NAME);
        out.flush();
        return bytes.toByteArray();
    }

    /** The guide's own binary format: the type, a count of fields, then each field's name and value. */
    private static byte[] keyed() {
        ByteWriter out = new ByteWriter().u8(TYPE).u16(4);
        out.bytes(text("x")).u32(Float.floatToIntBits(X));
        out.bytes(text("y")).u32(Float.floatToIntBits(Y));
        out.bytes(text("hp")).u32(HP);
        return out.bytes(text("name")).bytes(text(NAME)).toBytes();
    }

    private static byte[] text(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new ByteWriter().u8(bytes.length).bytes(bytes).toBytes();
    }
}
