package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Runs that are looked at, changed or stopped in mid-game. */
class StoppedRunTest {
    private static final String GAME = """
            ticks = 400
            world = {collisions = true, coins = 3}
            network = {latency_ms = 480, jitter_ms = 30, loss_percent = 10}
            """;

    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void aStoppedRunIsTheStartOfTheWholeRun(Engine engine) {
        Run whole = Run.toml(GAME, "engine=" + engine.key());
        Run stopped = Run.toml(GAME, "engine=" + engine.key(), "stop_ms=11025");

        assertThat(stopped.trace())
                .isEqualTo(whole.trace().stream()
                        .filter(event -> event.micros() <= 11_025_000)
                        .toList());
        assertThat(stopped.metric(Metric.DURATION_MS)).isEqualTo(11_025);
        assertThat(stopped.metric(Metric.UNPLAYED_INPUTS)).isZero();
        assertThat(stopped.failures()).isEmpty();
    }

    @Test
    void aGameThatEndsBeforeItsStopIsUnchanged() {
        assertThat(Run.toml(GAME, "stop_ms=999000").result())
                .isEqualTo(Run.toml(GAME).result());
    }

    @ParameterizedTest
    @CsvSource({"engine=lockstep, in_sync", "engine=statesync statesync.reconciliation=off, converged"})
    void aStoppedRunStillFailsIfTheMachinesHaveParted(String settings, String check) {
        Run run = Run.toml(GAME, (settings + " stop_ms=8000 world.speed_percent=120").split(" "));

        assertThat(run.failures()).extracting(Check::name).containsExactly(check);
    }

    /** With clean links of 3 ticks, every input takes the time in the architecture page's table of costs. */
    @ParameterizedTest
    @CsvSource({
        "engine=lockstep lockstep.input_delay=3, 150, 150",
        "engine=rollback lockstep.input_delay=1, 50, 150",
        "engine=statesync, 0, 300",
        "engine=statesync statesync.prediction=false, 300, 300"
    })
    void inMidGameTheLagsAreThoseOfTheInputsThatHaveShown(String settings, long response, long remote) {
        Simulation simulation =
                new Simulation(Run.parse("ticks = 40\nnetwork = {latency_ms = 150}", settings.split(" ")), null);

        for (long millis = 0; millis < 1500; millis += 35) {
            simulation.advanceTo(1000 * millis);
            Result soFar = simulation.result();
            // The first input is given at 50 ms.
            for (Metric own : List.of(Metric.RESPONSE_MS, Metric.BEST_RESPONSE_MS, Metric.WORST_RESPONSE_MS)) {
                assertThat(simulation.hasMeasured(own)).isEqualTo(millis >= 50 + response);
                assertThat(soFar.metric(own)).isEqualTo(millis >= 50 + response ? response : 0);
            }
            assertThat(simulation.hasMeasured(Metric.REMOTE_LAG_MS)).isEqualTo(millis >= 50 + remote);
            assertThat(soFar.metric(Metric.REMOTE_LAG_MS)).isEqualTo(millis >= 50 + remote ? remote : 0);
            assertThat(soFar.metric(Metric.UNCONVERGED)).isZero();
            assertThat(soFar.metric(Metric.UNPLAYED_INPUTS)).isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void linksChangedInMidGameGiveTheSameRunAsTheChangeInAFile(Engine engine) {
        Run written = Run.toml(GAME + "change = [{at_ms = 2000, latency_ms = 20}]", "engine=" + engine.key());
        Simulation live = new Simulation(Run.parse(GAME, "engine=" + engine.key()), null);

        live.advanceTo(1_999_000);
        live.followLinksOf(written.scenario());

        assertThat(live.finish()).isEqualTo(written.result());
    }

    @Test
    void aRealGamePlaysAllItsTicks() {
        Scenario adapted = Meeting.adapt(Run.parse(GAME, "stop_ms=1000"));

        assertThat(adapted.settings().has(Settings.STOP_MS)).isFalse();
    }
}
