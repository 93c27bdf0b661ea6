package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Node;
import synclab.runner.scenario.Metric;

/** A respawn is never drawn as a glide. Player 2 only walks down: at x = 11,000 until it is shot, and then at x = 1,500. */
class RespawnTest {
    private static final String DUEL = """
            engine = "statesync"
            game = "arena"
            ticks = 80
            [game_settings]
            layout = 2
            start_health = 25
            [[player]]
            inputs = "S*5 F S*3 (F@270)*60"
            [[player]]
            inputs = "S*6 D*60"
            [network]
            latency_ms = 150
            [statesync]
            snapshot_every = 4
            """;

    @ParameterizedTest
    @ValueSource(strings = {"statesync.interpolation_ms=300", "statesync.extrapolation_ms=500", "engine=rollback"})
    void othersSeeItInOnePlaceOrTheOther(String drawing) {
        assertThat(Run.toml(DUEL, drawing).frames(1))
                .extracting(world -> world.position(2).x())
                .containsOnly(11_000, 1500);
    }

    /** It walked on until it heard of its death, and smoothing at 1% is still drawing that correction at the respawn. */
    @ParameterizedTest
    @ValueSource(
            strings = {"statesync.reconciliation=replay", "statesync.reconciliation=snap", "statesync.predict=world"})
    void smoothingDoesNotSlideThePlayerThere(String repair) {
        Run run = Run.toml(DUEL, "statesync.smoothing_percent=1", repair);

        assertThat(run.metric(Metric.MAX_CORRECTION)).isPositive();
        assertThat(run.events(TraceEvent.Drew.class, 2))
                .extracting(drew -> drew.drawing().own())
                .allMatch(own -> own.x() == 11_000 || own.x() == 1500)
                .filteredOn(own -> own.x() == 1500)
                .first()
                .matches(own -> own.y() < 5000 / 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 4, 6, 8})
    void lagCompensationNeverJudgesAShotAgainstAPlaceInBetween(int ticksLater) {
        Run run = Run.toml(
                DUEL,
                "statesync.lag_compensation=true",
                "statesync.interpolation_ms=300",
                "player.1.inputs=S*5 F S*" + (10 + ticksLater) + " (F@270)*50");

        assertThat(run.events(TraceEvent.ShotJudged.class, Node.SERVER))
                .extracting(judged -> judged.shot().judged())
                .filteredOn(world -> world.has(2))
                .extracting(world -> world.position(2).x())
                .containsOnly(11_000, 1500);
    }

    /** Player 1's picture is 46 ticks old, so its second shot is at a life that ended 40 ticks before the shot arrives. */
    @Test
    void aShotAtAnEarlierLifeDoesNotHurtTheNext() {
        Run run = Run.toml(
                DUEL,
                "network.latency_ms=900",
                "statesync.snapshot_every=1",
                "statesync.interpolation_ms=500",
                "statesync.lag_compensation=true",
                "statesync.max_rewind_ms=5000",
                "player.1.inputs=S*5 F S*39 F",
                "player.2.inputs=S");

        assertThat(run.frames(1).get(45).player(2).thing().orElseThrow().get("health"))
                .isEqualTo(25);
        assertThat(run.metric(Metric.SHOTS)).isEqualTo(2);
        assertThat(run.metric(Metric.HITS)).isEqualTo(1);
    }
}
