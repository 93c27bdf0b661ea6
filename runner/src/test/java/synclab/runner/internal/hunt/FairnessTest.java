package synclab.runner.internal.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/** A network is called unfair only for a reason that does stop the game, and that the verdict names. */
class FairnessTest {
    @ParameterizedTest
    @CsvSource({"0, false", "20, true"})
    void aSharedQueueMustHoldAPacketFromEachPeer(int queueMillis, boolean fair) {
        assertFinishesOnlyIf(fair, "queue_ms", """
                engine = "rollback"
                ticks = 1
                player = [{nat = "symmetric"}, {}, {nat = "symmetric"}, {}]
                network = {model = "access", down.bandwidth_kbps = 84, down.queue_ms = %d}
                """.formatted(queueMillis));
    }

    @ParameterizedTest
    @CsvSource({"2000, false", "300, true"})
    void aWaitingPlayersHeartbeatsMustKeepItsNatOpen(int heartbeatMillis, boolean fair) {
        assertFinishesOnlyIf(fair, "Lower heartbeat_ms", """
                engine = "rollback"
                ticks = 1
                player = [{}, {nat = "cone"}]
                network = {latency_ms = 0, model = "access", transport = "tcp", nat_lifetime_ms = 650, heartbeat_ms = %d}
                call = [{at_ms = 650, procedure = "match_start"}]
                """.formatted(heartbeatMillis));
    }

    private static void assertFinishesOnlyIf(boolean fair, String advice, String toml) {
        Scenario scenario = Scenarios.parse("test", toml, List.of());
        Result result = Simulation.run(scenario);

        assertThat(Fairness.mustFinish(scenario)).isEqualTo(fair);
        assertThat(result.finished()).isEqualTo(fair);
        assertThat(result.checks().get(0).detail())
                .contains(fair ? "settled" : advice)
                .doesNotContain("another peer's state");
    }
}
