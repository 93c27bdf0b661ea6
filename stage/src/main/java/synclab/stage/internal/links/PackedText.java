package synclab.stage.internal.links;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import synclab.runner.internal.errors.ErrorCode;

/** A scenario's text as it stands in a link: zlib, whose checksum shows damage, and then Base64 for addresses. */
final class PackedText {
    /** Reading more would keep a phone busy for seconds. */
    static final int MAX_BYTES = 32_000;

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
        byte[] bytes;
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(packed)))) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (IOException | IllegalArgumentException e) {
            throw ErrorCode.LINK_DAMAGED.errorAt(Link.PLACE);
        }
        return new String(checked(bytes), UTF_8);
    }

    private static byte[] checked(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw ErrorCode.LINK_TOO_LONG.errorAt(Link.PLACE, MAX_BYTES);
        }
        return bytes;
    }
}
