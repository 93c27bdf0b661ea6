package synclab.net.internal.packet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import synclab.core.internal.BigEndian;
import synclab.core.wire.ByteWriter;
import synclab.net.Frame;
import synclab.net.Framing;

/** The {@link Framing} of every packet. Its CRC catches accidents; it does not stop a forger. */
public final class CrcFraming implements Framing {
    // Where a frame's fields begin. Its length is first, and its CRC last.
    static final int COMMAND_AT = 2;
    static final int SEQUENCE_AT = 4;
    static final int PAYLOAD_AT = 8;
    static final int CRC_BYTES = 4;

    private static final int MAX_LENGTH = 0xFFFF;

    /** The start of a frame whose end has yet to be read. The length field bounds it. */
    private byte[] held = new byte[0];

    @Override
    public byte[] encode(Frame frame) {
        return seal(begin(frame.command(), frame.sequence(), frame.payload().length)
                .bytes(frame.payload())
                .u32(0)
                .toBytes());
    }

    @Override
    public Optional<Frame> decode(byte[] bytes) {
        return isIntact(bytes) ? Optional.of(fieldsOf(bytes)) : Optional.empty();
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

    /** Writes a frame's header. The caller adds the payload, and then a u32 that keeps a place for the CRC. */
    static ByteWriter begin(int command, long sequence, int payloadBytes) {
        int length = OVERHEAD + payloadBytes;
        return new ByteWriter(length).u16(length).u16(command).u32(sequence);
    }

    /** Fills in the CRC of a frame that is otherwise written, and returns that same array. */
    static byte[] seal(byte[] frame) {
        if (frame.length > MAX_LENGTH) {
            throw new IllegalArgumentException("A frame cannot hold " + (frame.length - OVERHEAD) + " bytes");
        }
        BigEndian.putU32(frame, frame.length - CRC_BYTES, crcOf(frame));
        return frame;
    }

    /** Whether the bytes are exactly one undamaged frame. */
    static boolean isIntact(byte[] bytes) {
        return bytes.length >= OVERHEAD
                && lengthAt(bytes, 0) == bytes.length
                && BigEndian.u32(bytes, bytes.length - CRC_BYTES) == crcOf(bytes);
    }

    /** A copy of what a frame carries. Nothing is checked. */
    static Frame fieldsOf(byte[] frame) {
        return new Frame(
                BigEndian.u16(frame, COMMAND_AT),
                BigEndian.u32(frame, SEQUENCE_AT),
                Arrays.copyOfRange(frame, PAYLOAD_AT, frame.length - CRC_BYTES));
    }

    /** The length that the frame which begins at {@code start} says it has. */
    static int lengthAt(byte[] bytes, int start) {
        return BigEndian.u16(bytes, start);
    }

    private static long crcOf(byte[] frame) {
        CRC32 crc = new CRC32();
        crc.update(frame, 0, frame.length - CRC_BYTES);
        return crc.getValue();
    }
}
