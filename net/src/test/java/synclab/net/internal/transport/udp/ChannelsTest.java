package synclab.net.internal.transport.udp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.net.Channel;
import synclab.net.Channel.Mode;
import synclab.net.Fixtures;
import synclab.net.LinkQuality;
import synclab.net.NetEvent;
import synclab.net.NetEvent.Flaw;
import synclab.net.PacketId;
import synclab.net.PacketType;
import synclab.net.Pair;
import synclab.net.Protocols;
import synclab.net.TransportKind;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.SegmentBatch;

class ChannelsTest {
    private static final LinkQuality CLEAN = Fixtures.clean(100_000);
    private static final String FILE = "f".repeat(12_000);

    @ParameterizedTest
    @CsvSource({"UDP, 110", "KCP, 300", "TCP, 1100"})
    void aStalledChannelHoldsUpTheOthersOnlyIfTheyShareAStream(TransportKind transport, int othersArrive) {
        Pair pair = new Pair(Protocols.over(transport).build(), CLEAN);
        pair.network.drop(new PacketId(0, 1, 0, 0));
        pair.send(0, 1, "stalled");
        pair.runTo(10);
        pair.send(0, 0, "game");
        // On a shared stream more packets would set off an early resend.
        if (transport == TransportKind.UDP) {
            IntStream.range(2, Channel.COUNT).forEach(channel -> pair.send(0, channel, "other"));
        }
        pair.runTo(1500);

        assertThat(pair.arrivalOf("stalled")).isGreaterThanOrEqualTo(300);
        assertThat(pair.received)
                .filteredOn(at -> at.what().channel() != 1)
                .hasSize(transport == TransportKind.UDP ? 9 : 1)
                .allMatch(at -> at.millis() == othersArrive);
    }

    @Test
    void eachModeKeepsItsOwnPromiseOnTheSameRoughLink() {
        Pair pair = new Pair(
                Protocols.udp().channel(2, Mode.UNRELIABLE_ORDERED, 0, 0).build(),
                Fixtures.quality(100_000, 80_000, 2000, 2000, true));
        for (int number = 0; number < 200; number++) {
            for (int channel = 0; channel <= 2; channel++) {
                pair.send(0, channel, String.valueOf(number));
            }
            pair.runTo(20L * number);
        }
        pair.runTo(8000);
        List<Integer> unreliable = numbers(pair, 0);

        assertThat(numbers(pair, 1)).isEqualTo(IntStream.range(0, 200).boxed().toList());
        assertThat(numbers(pair, 2)).isSorted().doesNotHaveDuplicates().hasSizeBetween(50, 160);
        assertThat(unreliable).isNotEqualTo(unreliable.stream().sorted().toList());
        assertThat(unreliable.stream().distinct().count()).isLessThan(200).isLessThan(unreliable.size());
    }

    /** A full packet is 1,248 bytes, or 104 ms. The chat waits for one of them, or for all ten. */
    @ParameterizedTest
    @CsvSource({"1, 1", "0, 10"})
    void underALimitTheHigherPriorityGoesFirstAndThenTheLowerNumber(int priority, int packetsAhead) {
        Pair pair = new Pair(
                Protocols.udp()
                        .sendKbps(96)
                        .channel(1, Mode.UNRELIABLE, 0, 0)
                        .channel(2, Mode.RELIABLE, priority, 0)
                        .build(),
                CLEAN);
        pair.send(0, 1, FILE);
        pair.send(0, 2, "chat");
        pair.runTo(1500);

        assertThat(pair.arrivalOf("chat")).isEqualTo(104L * packetsAhead + 100);
    }

    /** Each piece is 1,248 bytes on the wire, which at 96 kbit/s is 104 ms. The tenth leaves after nine. */
    @Test
    void aCapSpacesOutItsOwnChannelAlone() {
        Pair pair = new Pair(Protocols.udp().channel(1, Mode.UNRELIABLE, 9, 96).build(), CLEAN);
        pair.send(0, 1, FILE);
        pair.send(0, 2, "chat");
        pair.runTo(1500);

        assertThat(pair.arrivalOf(FILE)).isEqualTo(9 * 104 + 100);
        assertThat(pair.arrivalOf("chat")).isEqualTo(100);
    }

    @Test
    void underACapStaleUnreliableMessagesMakeWaySoTheDelayStaysBounded() {
        Pair pair = new Pair(Protocols.udp().channel(0, Mode.UNRELIABLE, 0, 4).build(), CLEAN);
        pair.chatterTo(10_000);

        assertThat(pair.events(NetEvent.Overflowed.class)).hasSizeGreaterThan(150);
        assertThat(pair.received)
                .hasSizeGreaterThan(150)
                .allMatch(at -> at.millis() - Long.parseLong(at.what().text()) <= 250 + 50 + 100);
    }

    @Test
    void aPeerCannotSendOnAChannelInAnotherMode() {
        Pair pair = new Pair(Protocols.udp().build(), CLEAN);
        byte[] piece = new MessagePiece(1, 1, 0, 1, new byte[1]).toBytes();

        pair.inject(1, Fixtures.datagram(PacketType.CALL, piece));
        pair.inject(1, Fixtures.datagram(PacketType.RELIABLE, new SegmentBatch(0, 0, List.of(), List.of()).toBytes()));

        assertThat(pair.flaws()).containsExactly(Flaw.MALFORMED, Flaw.MALFORMED);
        assertThat(pair.received).isEmpty();
    }

    private static List<Integer> numbers(Pair pair, int channel) {
        return pair.textsAt(1, channel).stream().map(Integer::valueOf).toList();
    }
}
