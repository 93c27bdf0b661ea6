package synclab.net.internal.codec;

import static com.google.protobuf.WireFormat.WIRETYPE_FIXED64;
import static com.google.protobuf.WireFormat.WIRETYPE_LENGTH_DELIMITED;
import static com.google.protobuf.WireFormat.WIRETYPE_VARINT;
import static com.google.protobuf.WireFormat.getTagFieldNumber;
import static com.google.protobuf.WireFormat.getTagWireType;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;
import synclab.core.wire.Label;
import synclab.core.wire.MalformedMessage;

/**
 * The bytes that {@code synclab.proto} describes, written and read with the official library's streams.
 * Generated classes would give the same bytes; without them, a build needs no {@code protoc}.
 */
public final class ProtobufSyntax implements KeyedCodec.Syntax {
    private static final int BUFFER_BYTES = 64;

    private interface StreamWriter {
        void writeTo(CodedOutputStream out) throws IOException;
    }

    @Override
    public byte[] write(Struct message) throws IOException {
        return bytesOf(out -> {
            for (int index = 0; index < message.fields().size(); index++) {
                writeField(out, index + 1, message.fields().get(index), message.valuesAt(index));
            }
        });
    }

    @Override
    public void read(byte[] bytes, Struct message, @Nullable List<Label> labels) throws IOException {
        readFields(CodedInputStream.newInstance(bytes), message, labels);
    }

    private void writeField(CodedOutputStream out, int number, Field field, List<Object> values) throws IOException {
        if (isPackable(field) && !values.isEmpty()) {
            // Repeated numbers are packed: one tag and a length for all of them.
            out.writeByteArray(number, bytesOf(packed -> {
                for (Object value : values) {
                    writeValue(packed, field, value);
                }
            }));
            return;
        }
        for (Object value : values) {
            out.writeTag(number, wireTypeOf(field));
            writeValue(out, field, value);
        }
    }

    private void writeValue(CodedOutputStream out, Field field, Object value) throws IOException {
        switch (field.encoding()) {
            case NUMBER -> out.writeUInt64NoTag((Long) value);
            case SIGNED -> out.writeSInt64NoTag((Long) value);
            case HASH -> out.writeFixed64NoTag((Long) value);
            case TEXT -> out.writeStringNoTag((String) value);
            case MESSAGE -> out.writeByteArrayNoTag(write((Struct) value));
        }
    }

    private static void readFields(CodedInputStream in, Struct struct, @Nullable List<Label> labels)
            throws IOException {
        while (!in.isAtEnd()) {
            int start = in.getTotalBytesRead();
            int tag = in.readTag();
            int index = getTagFieldNumber(tag) - 1;
            Field field = index < struct.fields().size() ? struct.fields().get(index) : null;
            if (field != null && getTagWireType(tag) == wireTypeOf(field)) {
                struct.add(index, readValue(in, field, start, labels));
            } else if (field != null && isPackable(field) && getTagWireType(tag) == WIRETYPE_LENGTH_DELIMITED) {
                int outer = enter(in, field, start, labels);
                while (!in.isAtEnd()) {
                    struct.add(index, readValue(in, field, in.getTotalBytesRead(), labels));
                }
                in.popLimit(outer);
            } else if (!in.skipField(tag)) {
                throw new MalformedMessage("a group ends that never began");
            }
        }
    }

    private static Object readValue(CodedInputStream in, Field field, int start, @Nullable List<Label> labels)
            throws IOException {
        if (field.encoding() == Field.Encoding.MESSAGE) {
            Struct member = new Struct(field.type().fields());
            int outer = enter(in, field, start, labels);
            readFields(in, member, labels);
            in.popLimit(outer);
            return member;
        }
        Object value = switch (field.encoding()) {
            case NUMBER -> Struct.checked(in.readUInt64());
            case SIGNED -> (long) in.readSInt32();
            case HASH -> in.readFixed64();
            default -> in.readStringRequireUtf8();
        };
        if (labels != null) {
            String shown = field.encoding() == Field.Encoding.HASH ? Hash.hex((Long) value) : value.toString();
            labels.add(new Label(start, in.getTotalBytesRead() - start, field.name(), shown));
        }
        return value;
    }

    /** Reads a length, and stops later reads there. The library refuses one that runs past the end. */
    private static int enter(CodedInputStream in, Field field, int start, @Nullable List<Label> labels)
            throws IOException {
        int length = in.readRawVarint32();
        if (labels != null) {
            labels.add(new Label(start, in.getTotalBytesRead() - start, field.name(), length + " bytes"));
        }
        return in.pushLimit(length);
    }

    private static boolean isPackable(Field field) {
        return field.repeated() && wireTypeOf(field) != WIRETYPE_LENGTH_DELIMITED;
    }

    private static int wireTypeOf(Field field) {
        return switch (field.encoding()) {
            case NUMBER, SIGNED -> WIRETYPE_VARINT;
            case HASH -> WIRETYPE_FIXED64;
            case TEXT, MESSAGE -> WIRETYPE_LENGTH_DELIMITED;
        };
    }

    private static byte[] bytesOf(StreamWriter content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes, BUFFER_BYTES);
        content.writeTo(out);
        out.flush();
        return bytes.toByteArray();
    }
}
