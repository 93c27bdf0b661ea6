package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.scenario.Metric;

/** Once a link is back to normal, so is the lag. */
class LagRecoveryTest {
    private static final String GAME = """
            engine = "statesync"
            ticks = 400
            player = [{bot = "wander"}, {bot = "wander"}]
            network = {latency_ms = 50}
            """;

    private static final List<String> TROUBLES = List.of(
            "change = [{at_ms = 0, latency_ms = 1000}, {at_ms = 1000, latency_ms = 50}]",
            "change = [{at_ms = 0, latency_ms = 100}, {at_ms = 500, latency_ms = 50}]",
            "change = [{at_ms = 0, loss_percent = 100}, {at_ms = 3000, loss_percent = 0}]",
            "change = [{at_ms = 2000, latency_ms = 900}, {at_ms = 7000, latency_ms = 50}]",
            "change = [{at_ms = 2000, latency_ms = 0}, {at_ms = 2500, latency_ms = 400}, {at_ms = 5000, latency_ms = 50}]",
            // Long enough to fill the client's 256 pending inputs, and pause it.
            "change = [{at_ms = 500, loss_percent = 100}, {at_ms = 15000, loss_percent = 0}]");

    /** 50 ms up, two ticks in the buffer and 50 ms down is 200 ms. The slow second adds a little to the mean. */
    @Test
    void aSlowFirstSecondIsNotPaidForAllGame() {
        Run run = Run.toml(GAME + TROUBLES.get(0), "statesync.input_buffer=2", "ticks=1200");

        assertThat(run.metric(Metric.REMOTE_LAG_MS)).isBetween(200L, 250L);
    }

    @ParameterizedTest
    @CsvSource({"1, udp, 0", "2, tcp, 0", "7, udp, 700", "30, kcp, 0"})
    void theBufferGoesBackToItsSizeAfterAnyTrouble(int size, String transport, int startMillis) {
        for (String trouble : TROUBLES) {
            Run run = Run.toml(
                    GAME + trouble,
                    "ticks=500",
                    "statesync.input_buffer=" + size,
                    "network.transport=" + transport,
                    "player.2.start_ms=" + startMillis);

            assertThat(held(run, 2).subList(470, 490)).as(trouble).containsOnly(size);
            assertThat(run.metric(Metric.REJECTED_INPUTS)).as(trouble).isZero();
        }
    }

    /** An input takes one to three ticks in the end, so a reserve of two covers it, whatever the link was before. */
    @ParameterizedTest
    @ValueSource(ints = {0, 100, 1000})
    void jitterIsStillAbsorbedAfterwards(int firstLatency) {
        String link = "change = [{at_ms = 1000, latency_ms = 100, jitter_ms = 50}]";
        Run run = Run.toml(GAME + link, "network.latency_ms=" + firstLatency, "statesync.input_buffer=2");

        assertThat(run.events(TraceEvent.InputsHeld.class, 0))
                .filteredOn(held -> held.micros() > 4_000_000)
                .isNotEmpty()
                .noneMatch(TraceEvent.InputsHeld::starved);
    }

    @Test
    void aSpeedHackCannotUseTheCatchingUp() {
        Run run = Run.toml(GAME + TROUBLES.get(0), "statesync.input_buffer=2", "player.1.cheat=speed");

        assertThat(run.metric(Metric.REJECTED_INPUTS)).isPositive();
        assertThat(run.metric(Metric.ILLEGAL_MOVES)).isZero();
        assertThat(run.metric(Metric.DURATION_MS)).isGreaterThanOrEqualTo(400 * 50);
    }

    /** By server tick, how many of the player's inputs were waiting. */
    private static List<Integer> held(Run run, int player) {
        return run.events(TraceEvent.InputsHeld.class, 0).stream()
                .filter(held -> held.player() == player)
                .map(TraceEvent.InputsHeld::count)
                .toList();
    }
}
