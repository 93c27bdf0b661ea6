package synclab.net.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Prints synclab.proto from the {@link Schema}. With -Dsynclab.updateDocs=true it rewrites the file. */
class ProtoFileTest {
    private static final Path FILE = Path.of("src/main/proto/synclab.proto");
    private static final String HEADER = """
            // Printed from Schema.java by ProtoFileTest. Make changes there.
            syntax = "proto3";

            package synclab;
            """;

    @Test
    void theProtoFileSaysWhatTheSchemaDoes() throws IOException {
        Map<String, String> messages = new LinkedHashMap<>();
        collect(Schema.ROOT, messages);
        String printed = HEADER + String.join("", messages.values());
        if (Boolean.getBoolean("synclab.updateDocs")) {
            Files.writeString(FILE, printed);
        }

        assertThat(Files.readString(FILE))
                .as("To print it again: .ci/quick net ProtoFileTest -Dsynclab.updateDocs=true")
                .isEqualToNormalizingNewlines(printed);
    }

    private static void collect(FieldType<?> type, Map<String, String> messages) {
        if (type.encoding() == Field.Encoding.MESSAGE) {
            messages.put(type.name(), print(type));
            type.fields().forEach(field -> collect(field.type(), messages));
        }
    }

    private static String print(FieldType<?> type) {
        StringBuilder lines = new StringBuilder();
        int number = 0;
        for (Field field : type.fields()) {
            lines.append(field.repeated() ? "repeated " : "")
                    .append(field.type().name() + " " + field.name() + " = " + ++number + ";\n");
        }
        String body = type.equals(Schema.ROOT) ? block("oneof kind", lines.toString()) : lines.toString();
        return "\n// " + type.comment() + "\n" + block("message " + type.name(), body);
    }

    private static String block(String head, String body) {
        return head + " {\n" + body.indent(2) + "}\n";
    }
}
