package lab08;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import synclab.exercises.api.Framer;

/**
 * Wrong: decode compares the length in 16 bits, so 65,548 bytes with a length field of 12 and a right CRC at the
 * end are accepted (rule 1).
 */
public final class MyFramer implements Framer {
    private byte[] pending = new byte[0];

    @Override
    public byte[] encode(Packet packet) {
        int length = OVERHEAD + packet.payload().length;
        ByteBuffer out = ByteBuffer.allocate(length);
        out.putShort((short) length).putShort((short) packet.command()).putInt((int) packet.sequence());
        out.put(packet.payload());
        return out.putInt(crc(out.array(), length - 4)).array();
    }

    @Override
    public Optional<Packet> decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int end = bytes.length - 4;
        if (bytes.length < OVERHEAD || in.getShort(0) != (short) bytes.length || in.getInt(end) != crc(bytes, end)) {
            return Optional.empty();
        }
        return Optional.of(new Packet(in.getChar(2), in.getInt(4) & 0xFFFFFFFFL, Arrays.copyOfRange(bytes, 8, end)));
    }

    @Override
    public List<Packet> read(byte[] chunk) {
        ByteBuffer in = ByteBuffer.allocate(pending.length + chunk.length)
                .put(pending)
                .put(chunk)
                .flip();
        List<Packet> packets = new ArrayList<>();
        while (in.remaining() >= 2) {
            int length = in.getChar(in.position());
            if (length < OVERHEAD) {
                in.position(in.limit());
                break;
            }
            if (in.remaining() < length) {
                break;
            }
            byte[] frame = new byte[length];
            in.get(frame);
            decode(frame).ifPresent(packets::add);
        }
        pending = new byte[in.remaining()];
        in.get(pending);
        return packets;
    }

    private static int crc(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
