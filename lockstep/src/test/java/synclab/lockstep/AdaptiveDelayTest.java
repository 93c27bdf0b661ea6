package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Probe;
import synclab.lockstep.internal.delay.InputDelay;

/** A tick is 50 ms, and the delay opens at 2, so the first input sent is frame 3's. */
class AdaptiveDelayTest {
    private static final Probe SILENT = new Probe() {};

    private InputDelay delay = Fixture.adaptiveDelay(Topology.MESH, 2);
    private int frame = 2;

    /** A mesh covers half the round trip and a relay all of it, in whole ticks, up to 250. */
    @ParameterizedTest
    @CsvSource({"MESH, 300, 3", "MESH, 301, 4", "RELAY, 300, 6", "HOST, 301, 7", "HOST, 0, 0", "MESH, 99000, 250"})
    void theDelaySettlesWhereItJustCoversTheTrip(Topology topology, int roundTripMillis, int frames) {
        delay = Fixture.adaptiveDelay(topology, 2);

        measure(2, roundTripMillis, 1);

        assertThat(settled()).isEqualTo(frames);
    }

    @Test
    void itMovesOneFrameAtATimeAndFollowsTheSlowestNodeUntilThatLeaves() {
        measure(2, 100, 1);
        measure(3, 500, 1);
        assertThat(next(4)).containsExactly(3, 4, 5, 5);

        delay.forget(3);

        assertThat(next(5)).containsExactly(4, 3, 2, 1, 1);
    }

    /** It keeps 20 samples, so the first spike drops out at the 19th sample after the second. */
    @Test
    void oneSpikeIsIgnoredAndTwoCountUntilOneIsOld() {
        measure(2, 100, 5);
        measure(2, 900, 1);
        assertThat(settled()).isOne();

        measure(2, 900, 1);
        measure(2, 100, 18);
        assertThat(settled()).isEqualTo(9);

        measure(2, 100, 1);
        assertThat(settled()).isOne();
    }

    @Test
    void aRepeatedAcknowledgementMeasuresNothing() {
        measure(2, 100, 1);

        delay.acknowledged(2, frame, 60_000_000);
        delay.acknowledged(2, frame, 61_000_000);

        assertThat(settled()).isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 4, Integer.MAX_VALUE})
    void anAcknowledgementOfAFrameThatWasNeverSentMeasuresNothing(int neverSent) {
        delay.inputSent(3, 0);

        delay.acknowledged(2, neverSent, 60_000_000);

        assertThat(settled()).isEqualTo(2);
    }

    /** Input 1 leaves in tick 1 and is acknowledged in tick 7: 300 ms, so frame 4 books frames 6 and 7. */
    @Test
    void aPeerLengthensItsDelayByGivingTwoInputsInOneTick() {
        Fixture peer = Fixture.peer(Fixture.setup(Topology.MESH, Fixture.world("PP"), 2, true), 1, "R")
                .tick(6);
        peer.receive(3, 3, "SSS");
        assertThat(peer.tick(1).inputsGiven).hasSize(3);

        assertThat(peer.tick(1).inputsGiven).hasSize(5);
        assertThat(peer.tick(1).inputsGiven).hasSize(6);
    }

    private void measure(int node, int roundTripMillis, int times) {
        for (int sample = 0; sample < times; sample++) {
            frame++;
            long sentMicros = frame * 1_000_000L;
            delay.inputSent(frame, sentMicros);
            delay.acknowledged(node, frame, sentMicros + roundTripMillis * 1000L);
        }
    }

    private List<Integer> next(int frames) {
        return Stream.generate(() -> delay.next(SILENT)).limit(frames).toList();
    }

    private int settled() {
        return next(300).get(299);
    }
}
