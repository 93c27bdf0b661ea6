package synclab.net.internal.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static synclab.net.Fixtures.capped;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.net.Fate;
import synclab.net.Fixtures;
import synclab.net.LinkQuality;
import synclab.net.NetEvent.Flaw;
import synclab.net.Pair;
import synclab.net.Protocols;
import synclab.net.TransportKind;

/** Burst loss, corruption and the bandwidth cap. */
class LinkFaultsTest {
    private final Link link = new Link(1, 0, 1);

    /** Independent losses at 10% come 1 / 0.9 in a row. */
    @ParameterizedTest
    @CsvSource({"1000, 1, 1.11", "1000, 4, 4", "500, 20, 20", "9000, 2, 10"})
    void burstsChangeTheMeanRunOfLossesAndNotTheirShare(int basisPoints, int burst, double meanRun) {
        LinkQuality quality = new LinkQuality(0, 0, basisPoints, burst, 0, 0, true, 0, 0, 0, 0);
        int packets = 400_000;
        int lost = 0;
        int runs = 0;
        boolean inRun = false;
        for (int packet = 0; packet < packets; packet++) {
            boolean gone = Fixtures.arrivals(link, 1000L * packet, quality).length == 0;
            lost += gone ? 1 : 0;
            runs += gone && !inRun ? 1 : 0;
            inRun = gone;
        }

        assertThat(10_000.0 * lost / packets).isCloseTo(basisPoints, withinPercentage(10));
        assertThat((double) lost / runs).isCloseTo(meanRun, withinPercentage(10));
    }

    @ParameterizedTest
    @EnumSource
    void everyCorruptedPacketIsRejectedAndNoOther(TransportKind transport) {
        Pair pair = new Pair(Protocols.over(transport).build(), new LinkQuality(0, 0, 0, 1, 0, 1000, true, 0, 0, 0, 0));
        pair.chatterTo(20_000);
        long corrupted = pair.packets.stream()
                .filter(packet -> packet.fate() == Fate.CORRUPTED)
                .count();

        assertThat(100.0 * corrupted / pair.packets.size()).isBetween(7.0, 13.0);
        assertThat(pair.flaws()).hasSize((int) corrupted).containsOnly(Flaw.CORRUPT);
    }

    /** 100 bytes take 10 ms at 80 kbit/s. The fourth packet waits 30 ms, and the fifth would wait longer. */
    @Test
    void aCapQueuesPacketsAndDropsThoseThatWouldWaitTooLong() {
        LinkQuality capped = capped(80, 30_000);

        assertThat(IntStream.range(0, 6).mapToObj(packet -> Arrays.toString(Fixtures.arrivals(link, 0, capped))))
                .containsExactly("[15000]", "[25000]", "[35000]", "[45000]", "[]", "[]");
        assertThat(Fixtures.arrivals(link, 10_000, capped)).containsExactly(55_000);
        assertThat(Fixtures.arrivals(link, 100_000, capped)).containsExactly(115_000);
    }
}
