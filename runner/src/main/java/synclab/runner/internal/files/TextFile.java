package synclab.runner.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.errors.Place;
import synclab.runner.scenario.BadInput;

/** Turns a file, however an editor or a shell saved it, into the text that its author saw. */
public final class TextFile {
    /** Stands for bytes that are not valid in the file's encoding. Harmless in a comment. */
    public static final char UNREADABLE = '\uFFFD';

    private TextFile() {}

    /**
     * Reads a whole file.
     *
     * @param notAFile the error for a folder or a device
     * @param tooLarge the error for a file of more than {@code maxBytes}
     */
    public static String read(Path file, int maxBytes, ErrorMessage notAFile, ErrorMessage tooLarge) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw notAFile.at(Place.of(file)).toBadInput();
        }
        byte[] bytes = bytesOf(file, maxBytes, tooLarge);
        return withPlainLines(new String(bytes, encodingOf(bytes)));
    }

    /** Reads a Java source file, as {@link #sourceOf} decodes it. */
    public static String readSource(Path file, int maxBytes, ErrorMessage tooLarge) {
        return sourceOf(bytesOf(file, maxBytes, tooLarge));
    }

    /** Java source may also be in GBK or a Western code page, since older editors on Windows save it so. */
    public static String sourceOf(byte[] bytes) {
        Charset unicode = encodingOf(bytes);
        String text = !unicode.equals(UTF_8)
                ? new String(bytes, unicode)
                : strictly(UTF_8, bytes)
                        .or(() -> strictly(chinese(), bytes))
                        .orElseGet(() -> new String(bytes, StandardCharsets.ISO_8859_1));
        // Code pasted from a web page, or typed with a Chinese input method, has spaces that Java refuses.
        return withPlainLines(text).replace("\uFEFF", "").replace('\u00A0', ' ').replace('\u3000', ' ');
    }

    /** GBK's superset, which Chinese editions of Windows save in. It is slow to load, so it is no constant. */
    public static Charset chinese() {
        return Charset.forName("GB18030");
    }

    /** Empty unless every byte is valid in that encoding. */
    public static Optional<String> strictly(Charset charset, byte[] bytes) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    private static byte[] bytesOf(Path file, int maxBytes, ErrorMessage tooLarge) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw tooLarge.at(Place.of(file)).toBadInput();
            }
            return bytes;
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
    public static String withPlainLines(String text) {
        return text.replaceFirst("^\uFEFF+", "").replaceAll("\r\r?\n|\r", "\n");
    }
}
