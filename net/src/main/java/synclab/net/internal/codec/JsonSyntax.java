package synclab.net.internal.codec;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;
import synclab.core.wire.Label;
import synclab.core.wire.MalformedMessage;

/** JSON with no spaces. A hash is 16 hex digits in a string, since many readers keep only 53 bits of a number. */
public final class JsonSyntax implements KeyedCodec.Syntax {
    private static final JsonFactory FACTORY = new JsonFactory();

    @Override
    public byte[] write(Struct message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            write(out, message);
        }
        return bytes.toByteArray();
    }

    @Override
    public void read(byte[] bytes, Struct message, @Nullable List<Label> labels) throws IOException {
        // One character for each byte, so that a place in the text is a place in the packet.
        try (JsonParser in = FACTORY.createParser(new String(bytes, StandardCharsets.ISO_8859_1))) {
            in.nextToken();
            readObject(in, message, labels);
            require(in.nextToken() == null);
        }
    }

    private static void write(JsonGenerator out, Struct struct) throws IOException {
        out.writeStartObject();
        for (int index = 0; index < struct.fields().size(); index++) {
            Field field = struct.fields().get(index);
            List<Object> values = struct.valuesAt(index);
            if (!values.isEmpty() && field.repeated()) {
                out.writeArrayFieldStart(field.name());
                for (Object value : values) {
                    writeValue(out, field, value);
                }
                out.writeEndArray();
            } else if (!values.isEmpty()) {
                out.writeFieldName(field.name());
                writeValue(out, field, values.get(0));
            }
        }
        out.writeEndObject();
    }

    private static void writeValue(JsonGenerator out, Field field, Object value) throws IOException {
        switch (field.encoding()) {
            case NUMBER, SIGNED -> out.writeNumber((Long) value);
            case HASH -> out.writeString(Hash.hex((Long) value));
            case TEXT -> out.writeString((String) value);
            case MESSAGE -> write(out, (Struct) value);
        }
    }

    private static void readObject(JsonParser in, Struct struct, @Nullable List<Label> labels) throws IOException {
        require(in.hasToken(JsonToken.START_OBJECT));
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            int start = tokenStart(in);
            int index = struct.indexOf(in.currentName());
            in.nextToken();
            if (index < 0) {
                in.skipChildren();
            } else if (struct.fields().get(index).repeated()) {
                require(in.hasToken(JsonToken.START_ARRAY));
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    struct.add(index, readValue(in, struct.fields().get(index), tokenStart(in), labels));
                }
            } else {
                struct.add(index, readValue(in, struct.fields().get(index), start, labels));
            }
        }
    }

    private static Object readValue(JsonParser in, Field field, int start, @Nullable List<Label> labels)
            throws IOException {
        if (field.encoding() == Field.Encoding.MESSAGE) {
            Struct member = new Struct(field.type().fields());
            readObject(in, member, labels);
            return member;
        }
        boolean number = field.encoding() == Field.Encoding.NUMBER || field.encoding() == Field.Encoding.SIGNED;
        require(in.hasToken(number ? JsonToken.VALUE_NUMBER_INT : JsonToken.VALUE_STRING));
        String text = in.getText();
        if (labels != null) {
            labels.add(new Label(start, tokenStart(in) - start + text.length() + (number ? 0 : 2), field.name(), text));
        }
        if (field.encoding() == Field.Encoding.HASH) {
            require(text.length() == 16 && text.chars().allMatch(HexFormat::isHexDigit));
            return HexFormat.fromHexDigitsToLong(text);
        }
        if (field.encoding() == Field.Encoding.SIGNED) {
            return (long) in.getIntValue();
        }
        return number ? (Object) Struct.checked(in.getLongValue()) : text;
    }

    private static int tokenStart(JsonParser in) {
        return (int) in.currentTokenLocation().getCharOffset();
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new MalformedMessage("not the expected JSON");
        }
    }
}
