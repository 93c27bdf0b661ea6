package lab08;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import synclab.exercises.api.Framer;

/**
 * Right: checks a CRC by turning its bytes round in the given array and looking for the magic residue, reads a
 * stream byte by byte, and wipes each chunk behind it.
 */
public final class MyFramer implements Framer {
    private static final int RESIDUE = 0x2144df1c;

    private byte[] current;
    private int high;
    private int count;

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
        if (length < OVERHEAD || frame.getChar(0) != length) {
            return Optional.empty();
        }
        frame.putInt(length - 4, Integer.reverseBytes(frame.getInt(length - 4)));
        if (checksum(bytes, length) != RESIDUE) {
            return Optional.empty();
        }
        byte[] payload = Arrays.copyOfRange(bytes, 8, length - 4);
        return Optional.of(new Packet(frame.getChar(2), Integer.toUnsignedLong(frame.getInt(4)), payload));
    }

    @Override
    public List<Packet> read(byte[] chunk) {
        List<Packet> packets = new LinkedList<>();
        for (byte b : chunk) {
            if (count == 0) {
                high = b & 0xff;
                count = 1;
                continue;
            }
            if (count == 1) {
                int length = high * 256 + (b & 0xff);
                if (length < OVERHEAD) {
                    count = 0;
                    break;
                }
                current = new byte[length];
                current[0] = (byte) high;
            }
            current[count++] = b;
            if (count == current.length) {
                decode(current).ifPresent(packets::add);
                count = 0;
            }
        }
        Arrays.fill(chunk, (byte) 0);
        return packets;
    }

    private static int checksum(byte[] bytes, int count) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, count);
        return (int) crc.getValue();
    }
}
