package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenarios;

class VerdictTest {
    /** The last progress is lockstep's third input, after its two free frames, or state sync's twentieth. */
    @ParameterizedTest
    @CsvSource({"lockstep, 150, player1 is waiting for player2 at frame 3", "statesync, 1000, covers 0 of its 20 inputs"
    })
    void aRunEndsAndFailsThirtySecondsAfterItsLastProgress(String engine, int lastProgressMs, String holdUp) {
        Run run = Run.toml("ticks = 20", "engine=" + engine, "network.loss_percent=100");

        assertThat(run.metric(Metric.DURATION_MS)).isEqualTo(lastProgressMs + 30_000L);
        assertThat(run.result().passed()).isFalse();
        assertThat(run.check("finished").passed()).isFalse();
        assertThat(run.check("finished").detail()).contains("no progress for 30 s", holdUp);
    }

    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void anOutageOfTwentyNineSecondsIsSurvived(Engine engine) {
        Run run = Run.builtIn("outage", "engine=" + engine.key(), "change.2.at_ms=31000");

        assertThat(run.result().finished()).isTrue();
        assertThat(run.metric(Metric.DURATION_MS)).isGreaterThan(31_000);
    }

    @ParameterizedTest
    @CsvSource({"engine=lockstep, in_sync", "statesync.reconciliation=off, converged"})
    void disagreementFailsTheBuiltInCheck(String setting, String check) {
        Run run = Run.builtIn("rubber-band", setting);

        assertThat(run.failures()).extracting(Check::name).containsExactly(check);
        assertThat(run.result().passed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "engine=lockstep, expect.desyncs, 2, true",
        "engine=lockstep, expect.desyncs, 0, false",
        "statesync.reconciliation=off, expect.unconverged, 1, true",
        "statesync.reconciliation=replay, expect.unconverged, 1, false"
    })
    void anExpectationOnDisagreementReplacesTheBuiltInCheck(String setting, String key, int value, boolean passes) {
        Result result = Run.builtIn("rubber-band", setting, key + "=" + value).result();

        assertThat(result.checks()).extracting(Check::name).containsExactly("finished", key);
        assertThat(result.passed()).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({
        "engine=lockstep, expect.unconverged=0, in_sync",
        "engine=lockstep, expect.statesync.desyncs=0, in_sync",
        "statesync.reconciliation=off, expect.desyncs=0, converged"
    })
    void anExpectationMeantForTheOtherEngineReplacesNothing(String setting, String expectation, String check) {
        assertThat(Run.builtIn("rubber-band", setting, expectation).failures())
                .extracting(Check::name)
                .containsExactly(check);
    }

    /** With reconciliation off the client ends at 2000 and the server at 1400. */
    @ParameterizedTest
    @CsvSource({"600, true, 0", "599, false, 1"})
    void aClientExactlyTheThresholdAwayHasConverged(int threshold, boolean converged, int unconverged) {
        Run run = Run.builtIn("rubber-band", "statesync.reconciliation=off", "statesync.threshold=" + threshold);

        assertThat(run.check("converged").passed()).isEqualTo(converged);
        assertThat(run.metric(Metric.UNCONVERGED)).isEqualTo(unconverged);
    }

    @Test
    void aMissedExpectationFailsWithBothNumbers() {
        assertThat(Run.builtIn("rubber-band", "expect.corrections=<= 5").failures())
                .containsExactly(new Check("expect.corrections", false, "expected <= 5, got 20"));
    }

    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Scenarios#builtInNames")
    void everyBuiltInPassesOnItsOwnEngine(String name) {
        Run run = Run.builtIn(name);

        assertThat(run.failures()).isEmpty();
        boolean played = Games.isGrid(Scenarios.builtIn(name)) ? run.everyoneMoved() : run.someoneActed();
        assertThat(played || run.metric(Metric.ECHOES) > 0).isTrue();
    }

    /** Player 2 misses the first half second's packets, and hears their replays. */
    @Test
    void aReplayOfAPacketThatNobodyTookIsNoForgery() {
        String toml = "ticks = 20\nplayer = [{}, {start_ms = 500}]\nnetwork.replay_percent = 100";

        assertThat(Run.toml(toml).metric(Metric.FORGERIES_ACCEPTED)).isPositive();
        assertThat(Run.toml(toml, "network.hmac=true").metric(Metric.FORGERIES_ACCEPTED))
                .isZero();
    }
}
