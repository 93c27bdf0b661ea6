package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeSyncTest {
    private final TimeSync timeSync = new TimeSync(true);
    private final Fixture host = Fixture.peer(0);

    @ParameterizedTest
    @CsvSource({"-9, []", "1, []", "2, '[7, 14]'", "2147483647, '[7, 14]'"})
    void aLeadOfMoreThanAFrameCostsEverySeventhTick(int lead, String skipped) {
        assertThat(IntStream.rangeClosed(1, 20)
                        .filter(tick -> timeSync.sitsOut(host, lead))
                        .boxed()
                        .toList())
                .hasToString(skipped);
    }

    @Test
    void aLeadThatDoesNotLastCostsNothing() {
        assertThat(IntStream.rangeClosed(1, 50).filter(tick -> timeSync.sitsOut(host, tick % 7 == 0 ? 1 : 9)))
                .isEmpty();
    }

    /**
     * This peer has given 10 inputs and holds 5 of the other's. If the other held none of this one's
     * when it sent them, each seems 5 ahead, which is latency. If it held 5, this one is really ahead.
     */
    @ParameterizedTest
    @CsvSource({"0, []", "5, [17]"})
    void latencyAloneIsNoLead(int inputAck, String slowedTicks) {
        Fixture peer = Fixture.rollbackPeer(Fixture.setup(Topology.MESH, "PP", 0), 1, 100)
                .tick(10);

        peer.receive(inputAck, 1, "SSSSS");

        assertThat(peer.tick(10).slowedTicks).hasToString(slowedTicks);
        assertThat(peer.framesRun).endsWith(20 - peer.slowedTicks.size());
    }
}
