package synclab.runner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.scenario.Metric;

/** How a scenario's players, links and changes reach the engines. */
class ScenarioSetupTest {
    @Test
    void playersWithNoStartFillTheFreeCells() {
        World start = new Simulation(Run.parse("bots = 63\nworld.size = 8\n[[player]]\nstart = [3, 3]"), null).start();

        assertThat(start.position(1)).isEqualTo(Position.ofCell(3, 3));
        assertThat(start.players())
                .extracting(Player::position)
                .hasSize(64)
                .doesNotHaveDuplicates()
                .allMatch(position -> position.distanceTo(Position.ofCell(0, 0)) <= 7000);
    }

    @Test
    void everyEngineGetsTheSameStartAndTheSameInputsHoweverLongItStalls() {
        String game = "ticks = 50\nbots = 3\nworld.coins = 4\nnetwork.latency_ms = 400";
        Run lockstep = Run.toml(game, "engine=lockstep");
        Run stateSync = Run.toml(game, "engine=statesync");

        assertThat(lockstep.metric(Metric.STALL_TICKS)).isPositive();
        assertThat(lockstep.start()).isEqualTo(stateSync.start());
        for (int player = 1; player <= 3; player++) {
            assertThat(lockstep.inputs(player)).hasSize(50).isEqualTo(stateSync.inputs(player));
        }
    }

    @Test
    void changesApplyInOrderOfTimeAndKeepWhatTheyDoNotMention() {
        Run run = Run.toml("""
                engine = "statesync"
                ticks = 4
                player = [{}, {latency_ms = 300}]
                change = [
                  {at_ms = 200, latency_ms = 120},
                  {at_ms = 100, player = 1, latency_ms = 250},
                  {at_ms = 150, duplicate_percent = 100},
                ]
                """);

        // The packets leave at 50, 100, 150 and 200 ms.
        assertThat(arrivalsMs(run, 1)).startsWith("150", "350", "400 400", "320 320");
        assertThat(arrivalsMs(run, 2)).startsWith("350", "400", "450 450", "320 320");
    }

    /** Input k reaches the server at tick k + 3, so inputs 1 to 6 move at 70 and the other 14 at 100. */
    @Test
    void aChangeOfSpeedHoldsFromItsMoment() {
        Run run = Run.builtIn("rubber-band", "change.1.at_ms=1000", "change.1.speed_percent=100");

        assertThat(run.metric(Metric.CORRECTIONS)).isEqualTo(6);
        assertThat(run.finalPositions(1)).containsOnly(new Position(6 * 70 + 14 * 100, 0));
    }

    private static List<String> arrivalsMs(Run run, int player) {
        return run.events(TraceEvent.Packet.class, player).stream()
                .map(packet -> packet.arrivalMicros().stream()
                        .map(micros -> Long.toString(micros / 1000))
                        .collect(joining(" ")))
                .toList();
    }
}
