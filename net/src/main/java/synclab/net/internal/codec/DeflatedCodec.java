package synclab.net.internal.codec;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import synclab.core.wire.Codec;
import synclab.core.wire.Label;
import synclab.core.wire.Message;
import synclab.net.codec.Deflate;

/** Compresses another codec's messages. That shrinks large or wordy messages, but makes small ones larger. */
public record DeflatedCodec(Codec inner) implements Codec {
    /** A few bytes can inflate to gigabytes, so reading stops here. No message of a game is as large. */
    private static final int MAX_INFLATED_BYTES = 2 << 20;

    @Override
    public byte[] encode(Message message) {
        return Deflate.pack(inner.encode(message));
    }

    @Override
    public Optional<Message> decode(byte[] bytes) {
        return unpack(bytes).flatMap(inner::decode);
    }

    @Override
    public List<Label> describe(byte[] bytes) {
        return unpack(bytes)
                .map(plain ->
                        List.of(new Label(0, bytes.length, "deflated", plain.length + " bytes in " + bytes.length)))
                .orElse(List.of());
    }

    /** Undoes {@link Deflate#pack}. Gives nothing unless the bytes are exactly one complete deflate stream. */
    static Optional<byte[]> unpack(byte[] packed) {
        Inflater inflater = new Inflater(true);
        // The JDK's documentation asks for a spare byte after a raw stream, and the browser edition's inflater needs
        // it.
        byte[] padded = Arrays.copyOf(packed, packed.length + 1);
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(padded), inflater)) {
            byte[] bytes = in.readNBytes(MAX_INFLATED_BYTES);
            return in.read() < 0 && inflater.finished() && inflater.getBytesRead() == packed.length
                    ? Optional.of(bytes)
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        } finally {
            inflater.end();
        }
    }
}
