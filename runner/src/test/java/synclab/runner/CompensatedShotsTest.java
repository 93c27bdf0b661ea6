package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.scenario.Metric;

/** With lag compensation, the server judges what the shooter's screen drew. */
class CompensatedShotsTest {
    @Test
    void aSniperHitsATargetThatComesAndGoesAtTheEdgeOfItsView() {
        Run run = Run.toml("""
                engine = "statesync"
                ticks = 240
                player = [{start = [3, 4], bot = "sniper"}, {start = [2, 1], inputs = "%s"}]
                network = {latency_ms = 100, jitter_ms = 60}
                statesync = {interpolation_ms = 250, snapshot_every = 4, interest_radius = 1, lag_compensation = true}
                """.formatted("D*30 U*30 ".repeat(4)));

        assertThat(run.metric(Metric.HITS)).isPositive().isEqualTo(run.metric(Metric.SHOTS));
    }

    /** Player 1 fires in every tick, so shots that should miss are judged too. */
    @Test
    void everyShotIsJudgedAmongThePlayersThatWereDrawn() {
        Random luck = new Random(11);
        for (int round = 0; round < 30; round++) {
            Run run = Run.toml(
                    """
                    engine = "statesync"
                    ticks = 100
                    world = {size = 6, speed = 350}
                    player = [{inputs = "F*100"}, {bot = "wander"}, {bot = "wander"}, {bot = "wander"}]
                    statesync = {lag_compensation = true, max_rewind_ms = 15000}
                    """,
                    "seed=" + round,
                    "player.2.leave_ms=" + luck.nextInt(5000),
                    "player.3.start_ms=" + luck.nextInt(3000),
                    round % 3 == 0 ? "statesync.topology=listen" : "player.1.start_ms=" + 700 * luck.nextInt(2),
                    "network.latency_ms=" + luck.nextInt(250),
                    "network.jitter_ms=" + luck.nextInt(100),
                    "network.loss_percent=" + 15 * luck.nextInt(3),
                    "statesync.interest_radius=" + luck.nextInt(4),
                    "statesync.delta=" + luck.nextBoolean(),
                    "statesync.quantum=" + (1 + 170 * luck.nextInt(3)),
                    "statesync.snapshot_every=" + (1 + luck.nextInt(6)),
                    "statesync.input_buffer=" + luck.nextInt(3),
                    "statesync.interpolation_ms=" + 130 * luck.nextInt(3),
                    "statesync.extrapolation_ms=" + 200 * luck.nextInt(3));

            List<List<Optional<Position>>> judged = run.events(TraceEvent.ShotJudged.class, 0).stream()
                    .map(fired -> places(fired.shot().judged()))
                    .toList();
            assertThat(judged)
                    .as(() -> run.scenario().toToml())
                    .isEqualTo(run.frames(1).stream()
                            .limit(100)
                            .map(CompensatedShotsTest::places)
                            .toList());
        }
    }

    /** The moment drawn is at most 100 + 100 + 400 ms old, but the older of its snapshots up to 400 ms more. */
    @Test
    void theCapAppliesToTheMomentDrawnAndNotToTheSnapshotBeforeIt() {
        Run run = Run.toml("""
                engine = "statesync"
                ticks = 240
                player = [{start = [3, 4], bot = "sniper"}, {start = [2, 3], inputs = "%s"}]
                statesync = {interpolation_ms = 400, snapshot_every = 8, lag_compensation = true, max_rewind_ms = 650}
                """.formatted("D*11 U*11 ".repeat(11)));

        assertThat(run.metric(Metric.HITS)).isPositive().isEqualTo(run.metric(Metric.SHOTS));
    }

    private static List<Optional<Position>> places(World world) {
        return world.players().stream()
                .map(player -> Optional.of(player).filter(Player::present).map(Player::position))
                .toList();
    }
}
