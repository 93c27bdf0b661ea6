package synclab.exercises.internal.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Turns a file, however an editor saved it, into the text that its author saw. */
final class SourceText {
    /** GBK's superset, which Chinese editions of Windows save in. */
    static final Charset CHINESE = Charset.forName("GB18030");

    private SourceText() {}

    static String decode(byte[] bytes) {
        String text = utf16Of(bytes)
                .map(charset -> new String(bytes, charset))
                .or(() -> strictly(UTF_8, bytes))
                .or(() -> strictly(CHINESE, bytes))
                .orElseGet(() -> new String(bytes, StandardCharsets.ISO_8859_1));
        // Code pasted from a web page, or typed with a Chinese input method, has spaces that Java refuses.
        return text.replace("\uFEFF", "")
                .replaceAll("\r\r?\n?", "\n")
                .replace('\u00A0', ' ')
                .replace('\u3000', ' ');
    }

    /**
     * Detects UTF-16 by its byte-order mark, or by the zero byte in the ASCII character that source code starts with.
     */
    private static Optional<Charset> utf16Of(byte[] bytes) {
        int opening = bytes.length < 2 ? -1 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (opening == 0xFFFE || (opening > 0 && bytes[1] == 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        return opening == 0xFEFF || (opening > 0 && bytes[0] == 0)
                ? Optional.of(StandardCharsets.UTF_16BE)
                : Optional.empty();
    }

    static Optional<String> strictly(Charset charset, byte[] bytes) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
