package lab08;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import synclab.exercises.api.Framer;

/**
 * Right: it reads the stream one byte at a time into a single frame buffer, checks frames by encoding them again,
 * uses its own CRC table, and wipes each chunk afterwards.
 */
public final class MyFramer implements Framer {
    private static final int[] TABLE = new int[256];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            int c = i;
            for (int bit = 0; bit < 8; bit++) {
                c = (c >>> 1) ^ ((c & 1) * 0xEDB88320);
            }
            TABLE[i] = c;
        }
    }

    private final byte[] frame = new byte[65_535];
    private int held;

    @Override
    public byte[] encode(Packet packet) {
        int length = OVERHEAD + packet.payload().length;
        ByteBuffer out = ByteBuffer.allocate(length);
        out.putLong((long) length << 48 | (long) packet.command() << 32 | packet.sequence())
                .put(packet.payload());
        int crc = -1;
        for (int i = 0; i < length - 4; i++) {
            crc = (crc >>> 8) ^ TABLE[(crc ^ out.get(i)) & 0xFF];
        }
        return out.putInt(~crc).array();
    }

    @Override
    public Optional<Packet> decode(byte[] bytes) {
        if (bytes.length < OVERHEAD || bytes.length > frame.length) {
            return Optional.empty();
        }
        long header = ByteBuffer.wrap(bytes).getLong();
        byte[] payload = Arrays.copyOfRange(bytes, 8, bytes.length - 4);
        return Optional.of(new Packet((int) (header >>> 32) & 0xFFFF, header & 0xFFFFFFFFL, payload))
                .filter(packet -> Arrays.equals(encode(packet), bytes));
    }

    @Override
    public List<Packet> read(byte[] chunk) {
        List<Packet> packets = new ArrayList<>();
        for (byte next : chunk) {
            frame[held++] = next;
            int length = (frame[0] & 0xFF) << 8 | frame[1] & 0xFF;
            if (held == 2 && length < OVERHEAD) {
                held = 0;
                break;
            }
            if (held > 2 && held == length) {
                decode(Arrays.copyOf(frame, held)).ifPresent(packets::add);
                held = 0;
            }
        }
        Arrays.fill(chunk, (byte) 0);
        return packets;
    }
}
