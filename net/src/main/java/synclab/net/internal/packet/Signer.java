package synclab.net.internal.packet;

import java.util.Arrays;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;

/**
 * Proves that a packet comes, unchanged, from a holder of the key: HMAC-SHA-256, cut to 16 bytes. It
 * hides nothing, and a copy of a signed packet is signed too, which is what {@link ReplayWindow} is for.
 */
public final class Signer {
    public static final int BYTES = 16;
    private final Hmac mac;

    public Signer(long key) {
        mac = new Hmac(new ByteWriter().u64(key).toBytes());
    }

    /** The input here is shorter than any packet's, so a token never reveals the start of a packet's signature. */
    long token(int attempt) {
        return new ByteReader(mac.of(new ByteWriter().u32(attempt).toBytes(), new byte[0])).u32("token");
    }

    public Packet sign(int sender, Packet packet) {
        return new Packet(packet.type(), packet.sequence(), packet.token(), packet.body(), signature(sender, packet));
    }

    public boolean verifies(int sender, Packet packet) {
        return Hmac.areEqual(signature(sender, packet), packet.signature());
    }

    /** The signature covers the sender's address, or a packet could be replayed to its own sender. */
    private byte[] signature(int sender, Packet packet) {
        byte[] header = new ByteWriter()
                .u8(sender)
                .u16(packet.type().code())
                .u32(packet.sequence())
                .u32(packet.token())
                .toBytes();
        return Arrays.copyOf(mac.of(header, packet.body()), BYTES);
    }
}
