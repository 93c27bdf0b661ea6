package synclab.stage.internal.links;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import synclab.runner.internal.errors.ErrorCode;

/** A scenario's text as it stands in a link: zlib, whose checksum shows damage, and then Base64 for addresses. */
final class PackedText {
    /** Reading more would keep a phone busy for seconds. */
    static final int MAX_BYTES = 32_000;

    private static final Pattern NOT_BASE64 = Pattern.compile("[^A-Za-z0-9_-]");

    private PackedText() {}

    static String pack(String text) {
        byte[] bytes = checked(text.getBytes(UTF_8));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    static String unpack(String packed) {
        // The browser's decoder skips some wrong letters, and the desktop's does not.
        if (NOT_BASE64.matcher(packed).find() || packed.length() % 4 == 1) {
            throw ErrorCode.LINK_DAMAGED.errorAt(Link.PLACE);
        }
        byte[] room = new byte[MAX_BYTES + 1];
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(Base64.getUrlDecoder().decode(packed));
            byte[] bytes = checked(Arrays.copyOf(room, inflater.inflate(room)));
            // Only a stream that has reached its end has had its checksum compared.
            if (!inflater.finished()) {
                throw ErrorCode.LINK_DAMAGED.errorAt(Link.PLACE);
            }
            return new String(bytes, UTF_8);
        } catch (DataFormatException e) {
            throw ErrorCode.LINK_DAMAGED.errorAt(Link.PLACE);
        } finally {
            inflater.end();
        }
    }

    private static byte[] checked(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw ErrorCode.LINK_TOO_LONG.errorAt(Link.PLACE, MAX_BYTES);
        }
        return bytes;
    }
}
