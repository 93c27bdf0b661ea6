package lab08;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import synclab.exercises.api.Framer;

/**
 * Wrong: takes two frames in a row with wrong CRCs to mean that the stream is lost, and throws away the rest of
 * the chunk instead of reading on (rule 3).
 */
public final class MyFramer implements Framer {
    private byte[] held = new byte[0];
    private int damagedInARow;

    @Override
    public byte[] encode(Packet packet) {
        int length = OVERHEAD + packet.payload().length;
        ByteBuffer frame = ByteBuffer.allocate(length);
        frame.putShort((short) length).putShort((short) packet.command()).putInt((int) packet.sequence());
        frame.put(packet.payload());
        frame.putInt(checksum(frame.array(), length - 4));
        return frame.array();
    }

    @Override
    public Optional<Packet> decode(byte[] bytes) {
        ByteBuffer frame = ByteBuffer.wrap(bytes);
        int length = bytes.length;
        if (length < OVERHEAD
                || frame.getChar(0) != length
                || frame.getInt(length - 4) != checksum(bytes, length - 4)) {
            return Optional.empty();
        }
        byte[] payload = Arrays.copyOfRange(bytes, 8, length - 4);
        return Optional.of(new Packet(frame.getChar(2), Integer.toUnsignedLong(frame.getInt(4)), payload));
    }

    @Override
    public List<Packet> read(byte[] chunk) {
        ByteBuffer all =
                ByteBuffer.allocate(held.length + chunk.length).put(held).put(chunk);
        List<Packet> packets = new ArrayList<>();
        int at = 0;
        while (all.limit() - at >= 2) {
            int length = all.getChar(at);
            if (length < OVERHEAD) {
                held = new byte[0];
                return packets;
            }
            if (all.limit() - at < length) {
                break;
            }
            Optional<Packet> packet = decode(Arrays.copyOfRange(all.array(), at, at + length));
            packet.ifPresent(packets::add);
            damagedInARow = packet.isPresent() ? 0 : damagedInARow + 1;
            if (damagedInARow == 2) {
                damagedInARow = 0;
                held = new byte[0];
                return packets;
            }
            at += length;
        }
        held = Arrays.copyOfRange(all.array(), at, all.limit());
        return packets;
    }

    private static int checksum(byte[] bytes, int count) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, count);
        return (int) crc.getValue();
    }
}
