package synclab.net.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.core.wire.ByteWriter;
import synclab.core.wire.Codec;
import synclab.net.Dissection;
import synclab.net.Fixtures;
import synclab.net.Mutations;
import synclab.net.NetEvent.Flaw;
import synclab.net.PacketType;
import synclab.net.Pair;
import synclab.net.Protocols;
import synclab.net.Transit;
import synclab.net.TransportKind;
import synclab.net.internal.packet.CrcFraming;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.Packet;
import synclab.net.internal.packet.TcpSegment;

/** A peer that holds the right token can put anything in a well-formed packet. */
class HostilePeerTest {

    @ParameterizedTest
    @EnumSource
    void noPacketCrashesAnEndpointOrTheInspector(TransportKind transport) {
        Pair honest = new Pair(Protocols.over(transport).build(), Fixtures.quality(50_000, 20_000, 1000, 0, true));
        honest.send(0, 1, "x".repeat(3000));
        honest.chatterTo(3000);
        SplittableRandom random = new SplittableRandom(1);
        Set<Flaw> flaws = EnumSet.noneOf(Flaw.class);
        int delivered = 0;

        for (int round = 0; round < 200; round++) {
            Pair pair = new Pair(Protocols.over(transport).build(), Fixtures.clean(50_000));
            for (int step = 1; step <= 50; step++) {
                Transit real = honest.packets.get(random.nextInt(honest.packets.size()));
                Packet packet = Packet.of(new CrcFraming().decode(real.bytes()).orElseThrow(), false);
                PacketType type = random.nextInt(20) == 0
                        ? Packet.typeOf(random.nextInt(1, 13)).orElseThrow()
                        : packet.type();
                byte[] datagram = Fixtures.datagram(type, Mutations.of(packet.body(), random));
                pair.inject(random.nextInt(2), datagram);
                pair.chatterTo(50L * step);
                assertThat(Dissection.of(datagram, false, Optional.of(Codec.BINARY))
                                .labels())
                        .isNotEmpty()
                        .allMatch(label -> label.offset() + label.length() <= datagram.length);
            }
            flaws.addAll(pair.flaws());
            delivered += pair.received.size();
        }

        assertThat(flaws).contains(Flaw.MALFORMED).doesNotContain(Flaw.CORRUPT);
        assertThat(delivered).isPositive();
    }

    @Test
    void aLengthThatLiesSizesNoAllocation() {
        int huge = Integer.MAX_VALUE;
        List<byte[]> batches = List.of(
                new ByteWriter().u8(1).u16(0).varint(huge).toBytes(),
                new ByteWriter().u8(1).u16(0).varint(0).varint(huge).toBytes(),
                new ByteWriter()
                        .u8(1)
                        .u16(0)
                        .varint(0)
                        .varint(1)
                        .u32(0)
                        .varint(huge)
                        .toBytes());
        Pair udp = new Pair(Protocols.udp().build(), Fixtures.clean(0));
        Pair tcp = new Pair(Protocols.over(TransportKind.TCP).build(), Fixtures.clean(0));

        assertThat(Mutations.allocatedBy(() -> {
                    batches.forEach(body -> udp.inject(1, Fixtures.datagram(PacketType.RELIABLE, body)));
                    udp.inject(
                            1,
                            Fixtures.datagram(
                                    PacketType.INPUT, new MessagePiece(0, 1, 2047, 2048, new byte[1]).toBytes()));
                    tcp.inject(1, Fixtures.datagram(PacketType.TCP, new TcpSegment(1 << 30, 0, new byte[1]).toBytes()));
                }))
                .isLessThan(200_000);
        assertThat(udp.flaws()).containsOnly(Flaw.MALFORMED);
    }
}
