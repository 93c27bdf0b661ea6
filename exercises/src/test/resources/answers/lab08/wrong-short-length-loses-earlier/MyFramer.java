package lab08;

import java.nio.ByteBuffer;
import java.util.*;
import java.util.zip.CRC32;
import synclab.exercises.api.*;

public final class MyFramer implements Framer {
    private byte[] held = new byte[0];

    private static int crc(byte[] b, int n) {
        CRC32 crc = new CRC32();
        crc.update(b, 0, n);
        return (int) crc.getValue();
    }

    @Override
    public byte[] encode(Packet packet) {
        int n = OVERHEAD + packet.payload().length;
        ByteBuffer b = ByteBuffer.allocate(n);
        b.putShort((short) n)
                .putShort((short) packet.command())
                .putInt((int) packet.sequence())
                .put(packet.payload());
        return b.putInt(crc(b.array(), n - 4)).array();
    }

    @Override
    public Optional<Packet> decode(byte[] bytes) {
        int n = bytes.length;
        if (n < OVERHEAD) return Optional.empty();
        ByteBuffer b = ByteBuffer.wrap(bytes);
        if ((b.getShort(0) & 0xffff) != n) return Optional.empty();
        if (b.getInt(n - 4) != crc(bytes, n - 4)) return Optional.empty();
        return Optional.of(
                new Packet(b.getShort(2) & 0xffff, b.getInt(4) & 0xffffffffL, Arrays.copyOfRange(bytes, 8, n - 4)));
    }

    @Override
    public List<Packet> read(byte[] chunk) {
        byte[] all = Arrays.copyOf(held, held.length + chunk.length);
        System.arraycopy(chunk, 0, all, held.length, chunk.length);
        List<Packet> out = new ArrayList<>();
        int at = 0;
        while (all.length - at >= 2) {
            int n = (all[at] & 0xff) << 8 | all[at + 1] & 0xff;
            if (n < OVERHEAD) {
                held = new byte[0];
                return List.of();
            }
            if (all.length - at < n) break;
            decode(Arrays.copyOfRange(all, at, at + n)).ifPresent(out::add);
            at += n;
        }
        held = Arrays.copyOfRange(all, at, all.length);
        return out;
    }
}
