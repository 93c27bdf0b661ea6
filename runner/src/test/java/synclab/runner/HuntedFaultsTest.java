package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Position;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;

/** Faults that {@code explore} found, each as the scenario that it shrank to. */
class HuntedFaultsTest {
    /** Player 2 is switched on between each early packet and its replay, 500 ms later. */
    private static final String REPLAYED_TO_A_LATE_STARTER = """
            ticks = 20
            [[player]]
            [[player]]
            start_ms = 400
            [network]
            replay_percent = 100
            """;

    /** The run settles while a client still runs the other player on with the last key that it held. */
    @Test
    void aPredictedWorldThatEndsAheadOfTheServerHasConverged() {
        Run run = Run.toml("""
                engine = "statesync"
                ticks = 3
                [[player]]
                inputs = "U*3"
                [[player]]
                [statesync]
                predict = "world"
                [[change]]
                loss_percent = 20
                [[change]]
                at_ms = 151
                loss_percent = 0
                """);
        List<Position> first = run.finalPositions(1);
        List<Position> second = run.finalPositions(2);

        assertThat(Set.copyOf(first).size() + Set.copyOf(second).size()).isGreaterThan(2);
        assertThat(run.failures()).isEmpty();
    }

    @Test
    void aReplayOfAPacketThatWasNeverHeardIsNoForgery() {
        Run signed = Run.toml(REPLAYED_TO_A_LATE_STARTER, "network.hmac=true");

        assertThat(signed.metric(Metric.FORGERIES_ACCEPTED)).isZero();
        assertThat(signed.metric(Metric.PACKETS_REFUSED)).isPositive();
        assertThat(Run.toml(REPLAYED_TO_A_LATE_STARTER).metric(Metric.FORGERIES_ACCEPTED))
                .isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"network.transport=tcp", "network.transport=kcp", "channel.1.mode=reliable"})
    void aLateStarterGetsEveryEchoFromAReliableTransport(String transport) {
        Run run = Run.toml("engine = 'echo'\nticks = 10\n[[player]]\nstart_ms = 1", transport);

        assertThat(run.metric(Metric.ECHOES)).isEqualTo(10);
    }

    /** Player 1 hears a chat and then silence, and gives up. Player 2, idle until the start, has heard nothing. */
    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void anEndThatWasNeverAnsweredStillLearnsThatTheOtherGaveUp(Engine engine) {
        Run run = Run.toml("""
                ticks = 5
                [network]
                heartbeat_ms = 300
                timeout_ms = 1000
                [[change]]
                at_ms = 1
                loss_percent = 100
                [[change]]
                at_ms = 1500
                loss_percent = 0
                [[channel]]
                number = 2
                mode = "unreliable"
                [[call]]
                player = 2
                channel = 2
                [[call]]
                at_ms = 2000
                procedure = "match_start"
                """, "engine=" + engine.key());

        assertThat(run.failures()).isEmpty();
        assertThat(run.metric(Metric.RECONNECTS)).isPositive();
    }

    /** With no queue, a resend that leaves just after a heartbeat is dropped. Each came a whole number of them later. */
    @Test
    void resendsDoNotKeepInStepWithHeartbeats() {
        Run run = Run.toml("""
                engine = "statesync"
                ticks = 6
                tick_ms = 10
                change = [{loss_percent = 100}, {at_ms = 1800, loss_percent = 0}]
                [network]
                latency_ms = 5
                bandwidth_kbps = 30
                queue_ms = 0
                transport = "tcp"
                codec = "json"
                heartbeat_ms = 100
                """);

        assertThat(run.failures()).isEmpty();
    }

    /** An engine's message may be dropped behind a long queue, for it will be repeated. An echo will not. */
    @Test
    void anEchoWaitsBehindAFileAndIsNotDropped() {
        Run run = Run.toml("engine = 'echo'\nticks = 10\n[network]\ntransport = 'tcp'\n[[call]]\nprocedure = 'file'");

        assertThat(run.metric(Metric.ECHOES)).isEqualTo(10);
        assertThat(run.metric(Metric.RTT_MAX_MS)).as("the file held one up").isGreaterThan(200);
    }
}
