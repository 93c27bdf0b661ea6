package synclab.ui.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import synclab.core.Node;
import synclab.net.NetEvent;
import synclab.net.NetEvent.Route;
import synclab.runner.Parts;
import synclab.runner.internal.nat.PairRoutes;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.viewing.WatchList;

class NatHistoryTest {
    /** Player 2 sends its handshake at 0, its port lasts 2 s, and its first heartbeat is 4 s after the answer. */
    @Test
    void aPairIsCutOffFromItsPortsExpiryUntilTheNextHeartbeatOpensAnother() {
        Scenario scenario = Scenarios.builtIn("nat-expiry");
        Recording recording = new Recording(scenario, Parts.STANDARD, WatchList.firstOf(scenario));
        recording.simulation().finish();
        NatHistory nats = recording.nats();
        PairRoutes.Pair pair = new PairRoutes.Pair(Node.SERVER, 2);

        assertThat(LongStream.of(1_900_000, 2_100_000, 4_200_000)
                        .mapToObj(micros -> nats.trueRouteOf(pair, nats.routesAt(micros), nats.mappingsAt(micros))))
                .containsExactly(Route.DIRECT, Route.NONE, Route.DIRECT);
        assertThat(nats.mappingsAt(4_200_000).get(2)).containsExactly(new NetEvent.Mapped(Node.SERVER, 49_153));
    }
}
