package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Controller;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;
import synclab.runner.internal.bots.BotControllers;
import synclab.runner.scenario.Bot;

class ChaseBotTest {
    private static final Rules RULES = new Rules(10, 200, true, 0);
    private static final long TICK_MICROS = 50_000;

    static Stream<Arguments> enginesAndLatencies() {
        return Stream.of(
                        "engine=lockstep",
                        "engine=lockstep lockstep.input_delay=9",
                        "engine=lockstep lockstep.input_delay=auto",
                        "engine=rollback",
                        "engine=statesync",
                        "engine=statesync statesync.prediction=false")
                .flatMap(engine -> Stream.of(0, 150, 400).map(latency -> Arguments.of(engine, latency)));
    }

    /** The furthest coin is 90 moves away, so each 150 inputs have room for it, a reaction and a round trip. */
    @ParameterizedTest
    @MethodSource("enginesAndLatencies")
    void itKeepsScoringAndBeatsAWanderer(String settings, int latency) {
        Run run = Run.toml("""
                ticks = 600
                player = [{bot = "chase"}, {bot = "wander"}]
                world = {coins = 3, collisions = true}
                network = {latency_ms = %d, jitter_ms = %d, loss_percent = 3}
                """.formatted(latency, latency / 5), settings.split(" "));
        List<World> screen = run.frames(1);

        for (int frame = 150; frame < 600; frame += 150) {
            assertThat(screen.get(frame).player(1).score())
                    .isGreaterThan(screen.get(frame - 150).player(1).score());
        }
        World end = screen.get(screen.size() - 1);
        assertThat(end.player(1).score()).isGreaterThan(end.player(2).score());
        assertThat(run.failures()).isEmpty();
    }

    /** The coin is 5 cells right and 3 down. That is 25 + 15 moves, less up to 2 on each axis for its reach. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4, 16, 40})
    void lateKeysDoNotMakeItOvershoot(int delay) {
        List<Input> moves = movesToTake(Position.ofCell(6, 4), Position.ofCell(9, 9), delay);

        assertThat(moves).containsOnly(Input.RIGHT, Input.DOWN).hasSizeBetween(36, 39);
    }

    /** A player stands between it and the coin. The detour is one cell to the side and back: 10 moves more than 25. */
    @ParameterizedTest
    @ValueSource(ints = {0, 4, 16})
    void itGoesRoundAPlayerWhoBlocksIt(int delay) {
        assertThat(movesToTake(Position.ofCell(6, 1), Position.ofCell(3, 1), delay))
                .hasSizeBetween(31, 35);
    }

    @Test
    void itLeavesACoinThatARivalWouldReachFirst() {
        World world =
                worldOf(Position.ofCell(4, 0), Position.ofCell(7, 0), Position.ofCell(6, 0), Position.ofCell(0, 0));
        Controller bot = BotControllers.of(Bot.CHASE, 1, 1, RULES);

        assertThat(bot.input(1, 0, world)).as("it has yet to react").isEqualTo(Input.STAY);
        assertThat(bot.input(2, 350_000, world)).isEqualTo(Input.LEFT);
    }

    /** Plays from cell (1, 1) with every key acting {@code delay} ticks late, until the bot has taken the coin. */
    private static List<Input> movesToTake(Position coin, Position rival, int delay) {
        Controller bot = BotControllers.of(Bot.CHASE, 1, 1, RULES);
        World world = worldOf(Position.ofCell(1, 1), rival, coin);
        List<Input> given = new ArrayList<>();
        for (int tick = 0; tick < 200 && world.player(1).score() == 0; tick++) {
            given.add(bot.input(tick + 1, tick * TICK_MICROS, world));
            world = tick < delay ? world : RULES.move(world, 1, given.get(tick - delay));
        }
        assertThat(world.player(1).score()).isOne();
        return given.stream().filter(Input::isMove).toList();
    }

    private static World worldOf(Position own, Position rival, Position... coins) {
        return new World(List.of(Player.ABSENT.at(own), Player.ABSENT.at(rival)), List.of(coins), List.of(), 0, 1);
    }
}
