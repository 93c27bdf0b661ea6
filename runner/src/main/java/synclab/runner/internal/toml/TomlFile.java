package synclab.runner.internal.toml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.scenario.BadInput;

/** Turns a file, however an editor or a shell saved it, into the text that its author saw. */
public final class TomlFile {
    /** Stands for bytes that are not valid in the file's encoding. Harmless in a comment. */
    public static final char UNREADABLE = '\uFFFD';

    private static final int MAX_BYTES = 1 << 20;

    private TomlFile() {}

    public static String read(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw ErrorCode.NOT_A_SCENARIO_FILE.errorAt(Place.of(file));
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw ErrorCode.FILE_TOO_LARGE.errorAt(Place.of(file));
            }
            return withPlainLines(new String(bytes, encodingOf(bytes)));
        } catch (IOException e) {
            throw BadInput.ofFile(file, "read", e);
        }
    }

    /** A file starts with a byte-order mark or an ASCII character, so its first two bytes show whether it is UTF-16. */
    private static Charset encodingOf(byte[] bytes) {
        if (bytes.length < 2) {
            return UTF_8;
        }
        if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return UTF_8;
    }

    /** Removes a leading byte-order mark, and ends every line with a line feed. */
    static String withPlainLines(String text) {
        return text.replaceFirst("^\uFEFF+", "").replaceAll("\r\r?\n|\r", "\n");
    }
}
