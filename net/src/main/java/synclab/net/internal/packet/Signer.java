package synclab.net.internal.packet;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;

/**
 * Proves that a packet comes, unchanged, from a holder of the key: HMAC-SHA-256, cut to 16 bytes. It
 * hides nothing, and a copy of a signed packet is signed too, which is what {@link ReplayWindow} is for.
 */
public final class Signer {
    public static final int BYTES = 16;
    private static final String ALGORITHM = "HmacSHA256";

    private final Mac mac;

    public Signer(long key) {
        try {
            mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(new ByteWriter().u64(key).toBytes(), ALGORITHM));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, e);
        }
    }

    /** The input here is shorter than any packet's, so a token never reveals the start of a packet's signature. */
    long token(int attempt) {
        return new ByteReader(mac.doFinal(new ByteWriter().u32(attempt).toBytes())).u32("token");
    }

    public Packet sign(int sender, Packet packet) {
        return new Packet(packet.type(), packet.sequence(), packet.token(), packet.body(), signature(sender, packet));
    }

    public boolean verifies(int sender, Packet packet) {
        // This comparison takes the same time however many bytes match, so timing tells a forger nothing.
        return MessageDigest.isEqual(signature(sender, packet), packet.signature());
    }

    /** The signature covers the sender's address, or a packet could be replayed to its own sender. */
    private byte[] signature(int sender, Packet packet) {
        mac.update(new ByteWriter()
                .u8(sender)
                .u16(packet.type().code())
                .u32(packet.sequence())
                .u32(packet.token())
                .toBytes());
        return Arrays.copyOf(mac.doFinal(packet.body()), BYTES);
    }
}
