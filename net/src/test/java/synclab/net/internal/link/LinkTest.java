package synclab.net.internal.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static synclab.net.Fixtures.quality;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.net.Fixtures;
import synclab.net.LinkQuality;

class LinkTest {
    private static final int PACKETS = 20_000;
    private static final long GAP = 10;

    @Test
    void jitterIsUniformAndReachesBothBounds() {
        List<Long> delays = delays(quality(100, 2, 0, 0, true));

        assertThat(new TreeSet<>(delays)).containsExactly(98L, 99L, 100L, 101L, 102L);
        for (long delay = 98; delay <= 102; delay++) {
            assertShare(Collections.frequency(delays, delay), 0.2);
        }
    }

    /** Of the eleven draws from -4 to 6, five are zero or less. */
    @Test
    void aDelayIsNeverNegative() {
        List<Long> delays = delays(quality(1, 5, 0, 0, true));

        assertThat(Collections.min(delays)).isZero();
        assertShare(Collections.frequency(delays, 0L), 5.0 / 11);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 70, 2500, 10_000})
    void packetsAreLostAtTheGivenRate(int basisPoints) {
        assertShare(countArriving(0, quality(100, 0, basisPoints, 0, true)), basisPoints / 10_000.0);
    }

    /** Half the packets survive, and only those can be duplicated. */
    @ParameterizedTest
    @ValueSource(ints = {0, 500, 5000, 10_000})
    void survivorsAreDuplicatedAtTheGivenRate(int basisPoints) {
        assertShare(countArriving(2, quality(100, 0, 5000, basisPoints, true)), 0.5 * basisPoints / 10_000);
    }

    @Test
    void packetsSentAtOneInstantEachHaveTheirOwnLuck() {
        Link link = new Link(1, 1, 2);
        LinkQuality lossy = quality(100, 0, 5000, 0, true);

        assertShare(
                IntStream.range(0, PACKETS)
                        .filter(packet -> Fixtures.arrivals(link, 7, lossy).length == 0)
                        .count(),
                0.5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPacketOvertakesAnotherOnlyIfReorderingIsOn(boolean reorder) {
        List<Long> arrivals = fates(new Link(1, 1, 2), quality(100, 90, 1000, 1000, reorder)).stream()
                .flatMap(List::stream)
                .toList();

        assertThat(arrivals.equals(arrivals.stream().sorted().toList())).isNotEqualTo(reorder);
    }

    @Test
    void addingLossLeavesTheSurvivorsDelaysAlone() {
        List<List<Long>> clean = fates(new Link(1, 1, 2), quality(100, 90, 0, 0, true));
        List<List<Long>> lossy = fates(new Link(1, 1, 2), quality(100, 90, 3000, 0, true));

        assertShare(
                IntStream.range(0, PACKETS)
                        .filter(packet -> lossy.get(packet).equals(clean.get(packet)))
                        .count(),
                0.7);
        assertThat(IntStream.range(0, PACKETS))
                .allMatch(packet -> clean.get(packet).containsAll(lossy.get(packet)));
    }

    /** So two engines meet the same weather, though one of them sends less. */
    @Test
    void aPacketsFateDoesNotDependOnEarlierTraffic() {
        LinkQuality rough = quality(100, 90, 3000, 3000, true);
        List<List<Long>> busy = fates(new Link(1, 1, 2), rough);
        Link quiet = new Link(1, 1, 2);

        for (int packet = 0; packet < 1000; packet += 7) {
            assertThat(Arrays.stream(Fixtures.arrivals(quiet, packet * GAP, rough))
                            .boxed()
                            .toList())
                    .isEqualTo(busy.get(packet));
        }
    }

    /** Two independent links, each losing half, agree on half the packets. */
    @ParameterizedTest
    @CsvSource({"2, 1, 2", "1, 2, 1", "1, 1, 3", "1, 3, 2"})
    void anotherSeedDirectionOrLinkHasIndependentLuck(long seed, int from, int to) {
        LinkQuality lossy = quality(100, 0, 5000, 0, true);
        List<List<Long>> one = fates(new Link(1, 1, 2), lossy);
        List<List<Long>> other = fates(new Link(seed, from, to), lossy);

        assertShare(
                IntStream.range(0, PACKETS)
                        .filter(packet -> one.get(packet).equals(other.get(packet)))
                        .count(),
                0.5);
    }

    /** Within four standard deviations of the binomial mean, which a fair link misses once in 16,000 seeds. */
    private static void assertShare(long count, double chance) {
        assertThat((double) count).isCloseTo(PACKETS * chance, within(4 * Math.sqrt(PACKETS * chance * (1 - chance))));
    }

    private static long countArriving(int times, LinkQuality quality) {
        return fates(new Link(1, 1, 2), quality).stream()
                .filter(fate -> fate.size() == times)
                .count();
    }

    private static List<Long> delays(LinkQuality quality) {
        List<List<Long>> fates = fates(new Link(1, 1, 2), quality);
        return IntStream.range(0, PACKETS)
                .mapToObj(packet -> fates.get(packet).get(0) - packet * GAP)
                .toList();
    }

    private static List<List<Long>> fates(Link link, LinkQuality quality) {
        List<List<Long>> fates = new ArrayList<>();
        for (int packet = 0; packet < PACKETS; packet++) {
            fates.add(Arrays.stream(Fixtures.arrivals(link, packet * GAP, quality))
                    .boxed()
                    .toList());
        }
        return fates;
    }
}
