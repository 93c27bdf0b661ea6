package synclab.net.internal.packet;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;
import synclab.net.Frame;
import synclab.net.Framing;

/** The {@link Framing} of every packet. Its CRC catches accidents; it does not stop a forger. */
public final class CrcFraming implements Framing {
    private static final int CRC_BYTES = 4;
    private static final int MAX_LENGTH = 0xFFFF;

    /** The start of a frame whose end has yet to be read. The length field bounds it. */
    private byte[] held = new byte[0];

    @Override
    public byte[] encode(Frame frame) {
        int length = OVERHEAD + frame.payload().length;
        if (length > MAX_LENGTH) {
            throw new IllegalArgumentException("A frame cannot hold " + frame.payload().length + " bytes");
        }
        ByteBuffer out = ByteBuffer.allocate(length)
                .putShort((short) length)
                .putShort((short) frame.command())
                .putInt((int) frame.sequence())
                .put(frame.payload());
        return out.putInt((int) crcOf(out.array())).array();
    }

    @Override
    public Optional<Frame> decode(byte[] bytes) {
        if (bytes.length < OVERHEAD) {
            return Optional.empty();
        }
        ByteReader in = new ByteReader(bytes);
        int length = in.u16("length");
        Frame frame = new Frame(in.u16("command"), in.u32("sequence"), in.bytes("payload", bytes.length - OVERHEAD));
        return length == bytes.length && in.u32("crc") == crcOf(bytes) ? Optional.of(frame) : Optional.empty();
    }

    @Override
    public List<Frame> read(byte[] chunk) {
        byte[] bytes = new ByteWriter().bytes(held).bytes(chunk).toBytes();
        List<Frame> frames = new ArrayList<>();
        int start = 0;
        while (bytes.length - start >= Short.BYTES) {
            int length = lengthAt(bytes, start);
            if (length < OVERHEAD) {
                start = bytes.length;
            } else if (length <= bytes.length - start) {
                decode(Arrays.copyOfRange(bytes, start, start + length)).ifPresent(frames::add);
                start += length;
            } else {
                break;
            }
        }
        held = Arrays.copyOfRange(bytes, start, bytes.length);
        return frames;
    }

    /** The length that the frame which begins at {@code start} says it has. */
    static int lengthAt(byte[] bytes, int start) {
        return Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(start));
    }

    private static long crcOf(byte[] frame) {
        CRC32 crc = new CRC32();
        crc.update(frame, 0, frame.length - CRC_BYTES);
        return crc.getValue();
    }
}
