package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.scenario.Metric;

/** With collisions on, a latecomer whose start is taken appears on the nearest free cell. */
class LatecomerTest {
    /** Player 1 has walked onto player 2's start by the time that player 2 comes. */
    private static final String TAKEN = """
            engine = "statesync"
            ticks = 80
            world = {collisions = true}
            player = [
              {start = [3, 5], inputs = "R*10 S*50 U*5"},
              {start = [5, 5], inputs = "D*15", start_ms = 1500},
            ]
            """;

    /** Player 2 appears one cell to the left, and walks three down. Player 1 then walks one up. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "statesync.reconciliation=replay",
                "statesync.reconciliation=snap",
                "statesync.reconciliation=off",
                "statesync.prediction=false",
                "statesync.authority=client",
                "statesync.topology=listen",
                "statesync.input_buffer=4",
                "statesync.snapshot_every=7"
            })
    void bothCanMoveAndEveryScreenAgrees(String setting) {
        Run run = Run.toml(TAKEN, setting);

        assertThat(run.failures()).isEmpty();
        assertThat(run.finalPositions(1)).containsOnly(Position.ofCell(5, 4));
        assertThat(run.finalPositions(2)).containsOnly(Position.ofCell(4, 8));
        assertThat(run.metric(Metric.ILLEGAL_MOVES)).isZero();
    }

    @Test
    void withoutCollisionsNoCellIsTaken() {
        Run run = Run.toml(TAKEN, "world.collisions=false");

        assertThat(run.finalPositions(2)).containsOnly(Position.ofCell(5, 8));
        assertThat(run.metric(Metric.CORRECTIONS)).isZero();
    }

    /** Only a server can place a latecomer. Player 4 only watches, and player 5 has a cell to itself. */
    @ParameterizedTest
    @CsvSource({"lockstep, true, 'players 1, 2 and 3'", "statesync, true, players 1 and 2", "rollback, false,"})
    void playersWhoStartOnOneCellGetANote(String engine, boolean collisions, @Nullable String who) {
        Run run = Run.toml("""
                ticks = 5
                player = [
                  {start = [1, 1]}, {start = [1, 1]}, {start = [1, 1], start_ms = 100},
                  {start = [1, 1], role = "spectator"}, {start = [2, 1]},
                ]
                """, "engine=" + engine, "world.collisions=" + collisions);

        assertThat(run.failures()).isEmpty();
        assertThat(run.result().notes())
                .map(note -> note.substring(0, note.indexOf(" start overlapping")))
                .isEqualTo(who == null ? List.of() : List.of(who));
    }

    /** From the middle of a grid of two by two, player 1 blocks every cell until it has walked to a wall. */
    @Test
    void withNoCellFreeItWaitsForOne() {
        Run run = Run.toml(
                TAKEN,
                "world.size=2",
                "player.1.start=[0, 0]",
                "player.1.inputs=RRDD S*50 LL",
                "player.2.start=[0, 0]",
                "player.2.inputs=S");

        assertThat(run.failures()).isEmpty();
        assertThat(run.finalPositions(2)).containsOnly(Position.ofCell(1, 0));
    }

    @Test
    void inACrowdNobodyEverOverlapsAndEachAppearsAsNearAsItCan() {
        Random luck = new Random(3);
        int moved = 0;
        for (int round = 0; round < 10; round++) {
            StringBuilder toml = new StringBuilder("engine = 'statesync'\nticks = 60\nseed = " + round
                    + "\nworld = {collisions = true, size = 5}\nnetwork = {jitter_ms = 40, loss_percent = 10}\n"
                    + "[[player]]\nbot = 'wander'\n[[player]]\nbot = 'wander'\n");
            for (int latecomer = 0; latecomer < 4; latecomer++) {
                toml.append("[[player]]\nstart = [%d, 2]\nstart_ms = %d\n"
                        .formatted(1 + luck.nextInt(2), 500 * (1 + luck.nextInt(4))));
            }
            Run run = Run.toml(toml.toString());

            assertThat(run.failures()).as("%s", toml).isEmpty();
            assertThat(run.frames(0))
                    .as("%s", toml)
                    .allMatch(world -> IntStream.rangeClosed(1, 6)
                            .allMatch(
                                    player -> !world.has(player) || isFreeFor(player, world.position(player), world)));
            for (int player = 3; player <= 6; player++) {
                moved += checkArrival(run, player) > 0 ? 1 : 0;
            }
        }
        assertThat(moved).isGreaterThan(10);
    }

    /** No nearer cell was free both before and after the tick of its arrival. Gives how far from its start it is. */
    private static int checkArrival(Run run, int player) {
        List<World> frames = run.frames(0);
        int arrival = (int) frames.stream().filter(world -> !world.has(player)).count();
        Position start = run.start().position(player);
        int distance = frames.get(arrival).position(player).distanceTo(start);
        assertThat(IntStream.range(0, 25).mapToObj(cell -> Position.ofCell(cell % 5, cell / 5)))
                .filteredOn(cell -> cell.distanceTo(start) < distance)
                .noneMatch(cell -> isFreeFor(player, cell, frames.get(arrival - 1))
                        && isFreeFor(player, cell, frames.get(arrival)));
        return distance;
    }

    private static boolean isFreeFor(int player, Position place, World world) {
        return IntStream.rangeClosed(1, world.playerCount())
                .noneMatch(other -> other != player
                        && world.has(other)
                        && world.position(other).distanceTo(place) < Position.CELL);
    }
}
