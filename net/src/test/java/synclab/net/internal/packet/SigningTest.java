package synclab.net.internal.packet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import synclab.net.Channel;
import synclab.net.Fixtures;
import synclab.net.NetEvent.Flaw;
import synclab.net.PacketType;
import synclab.net.Pair;
import synclab.net.Protocols;

class SigningTest {
    private final Pair pair = new Pair(Protocols.udp().signed(true).build(), Fixtures.clean(100_000));

    @Test
    void changingAnyBitIsCaughtEvenWithTheCrcMended() {
        byte[] good = sentByZero();
        for (int bit = 8 * Short.BYTES; bit < 8 * (good.length - 4); bit++) {
            byte[] forged = good.clone();
            forged[bit / 8] ^= (byte) (1 << (bit % 8));
            CRC32 crc = new CRC32();
            crc.update(forged, 0, forged.length - 4);
            ByteBuffer.wrap(forged).putInt(forged.length - 4, (int) crc.getValue());
            assertThat(pair.inject(1, forged)).isFalse();
        }

        assertThat(pair.flaws()).containsOnly(Flaw.BAD_SIGNATURE, Flaw.MALFORMED);
        assertThat(pair.inject(1, good)).as("the forgeries used nothing up").isTrue();
    }

    @Test
    void aPacketCannotBeReplayedOrBouncedBackToItsSender() {
        byte[] good = sentByZero();
        pair.inject(1, good);
        pair.inject(1, good);
        pair.inject(0, good);

        assertThat(pair.textsAt(1, 0)).containsExactly("move");
        assertThat(pair.flaws()).containsExactly(Flaw.REPLAYED, Flaw.BAD_SIGNATURE);
    }

    /** The expected bytes are from Python's hmac module, for this key and these fields. */
    @Test
    void theSignatureIsHmacSha256OfTheSenderTheHeaderAndTheBody() {
        Packet packet = new Packet(PacketType.INPUT, 7, 9, new byte[] {'h', 'i'}, Packet.UNSIGNED);

        assertThat(HexFormat.of().formatHex(new Signer(42).sign(1, packet).signature()))
                .isEqualTo("769fcb4875c4f0dc9e3d37de08941bb3");
    }

    /** It is the start of the HMAC of the attempt, 1. */
    @Test
    void aSignedConnectionsTokenIsNoReversibleHashOfItsKey() {
        assertThat(Packet.of(new CrcFraming().decode(sentByZero()).orElseThrow(), true)
                        .token())
                .isEqualTo(0xDE8318C7L);
    }

    @Test
    void theWindowTakesEachRecentNumberOnceInAnyOrderAcrossTheWrap() {
        ReplayWindow window = new ReplayWindow();
        Set<Long> seen = new HashSet<>();
        SplittableRandom random = new SplittableRandom(1);
        long newest = (1L << 32) - 5000;
        for (long stride : List.of(1L << 30, 1L << 31, 3L << 30, newest)) {
            assertThat(window.accept(stride)).isTrue();
        }
        seen.add(newest);

        for (int step = 0; step < 20_000; step++) {
            long number = newest + (random.nextInt(500) == 0 ? random.nextInt(3000) : random.nextInt(-1100, 30));
            boolean fresh = number > newest - 1024 && seen.add(number);
            assertThat(window.accept(number & 0xFFFF_FFFFL)).isEqualTo(fresh);
            newest = Math.max(newest, number);
        }
        assertThat(newest).isGreaterThan(1L << 32);
    }

    private byte[] sentByZero() {
        pair.send(0, Channel.GAME, "move");
        return pair.packets.get(0).bytes();
    }
}
