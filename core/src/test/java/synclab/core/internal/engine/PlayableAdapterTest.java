package synclab.core.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.core.internal.grid.GridGame;
import synclab.core.internal.hockey.Hockey;
import synclab.core.internal.inputs.GridInputs;

class PlayableAdapterTest {
    private static final Kind DOT = Kind.named("dot", "life");

    @Test
    void theGridGameGivesItsRulesWorldsDirectlyAndThroughTheAdapter() {
        Rules rules = new Rules(4, 250, true, 3);
        GridGame grid = new GridGame(rules);
        EngineGame adapted = new PlayableAdapter<>(grid, 0);
        World start = grid.start(3, 7);
        World expected = start;
        World direct = start;
        World wrapped = adapted.start(3, 7);
        Random random = new Random(1);
        for (int frame = 0; frame < 2000; frame++) {
            List<Input> inputs =
                    random.ints(3, 0, 6).mapToObj(List.of(Input.values())::get).toList();
            expected = rules.step(expected, inputs);
            direct = grid.step(direct, GridInputs.pack(inputs));
            wrapped = adapted.step(wrapped, GridInputs.pack(inputs));

            assertThat(direct).isEqualTo(expected);
            assertThat(grid.assemble(adapted.things(wrapped), start)).isEqualTo(expected);
        }
        assertThat(expected.players()).allMatch(player -> player.score() > 0 && player.hits() > 0);
    }

    @Test
    void aPlayerMayLeaveAndKeepItsThing() {
        EngineGame game = new PlayableAdapter<>(Hockey.STANDARD, 1);
        World start = game.start(2, 1);

        World left = game.act(start, 2, GridInputs.LEAVE);

        assertThat(List.of(left.has(1), left.has(2), left.has(3))).containsExactly(true, false, false);
        assertThat(game.act(left, 2, Buttons.LEFT)).isEqualTo(left);
        assertThat(left.hash()).isNotEqualTo(start.hash());
        assertThat(game.worldOf(game.entities(left), start)).isEqualTo(left);
        assertThat(game.admit(left, 2, start)).isEqualTo(start);
    }

    static Stream<Arguments> breaches() {
        Thing player = DOT.at(1, 0, 0, 0);
        return Stream.of(
                breach(
                        "advance() threw java.lang.ArithmeticException",
                        things -> List.of(player.at(1 / player.x(), 0))),
                breach("advance() returned null", things -> null),
                breach("no thing has the id 1", things -> List.of()),
                breach("have the same id", things -> List.of(player, player)),
                breach("needs an id from 1", things -> List.of(player, DOT.at(0, 0, 0, 0))),
                breach(
                        "kinds() leaves out",
                        things -> List.of(player, Kind.named("ball").at(2, 0, 0))),
                breach("is further than", things -> List.of(player.at(Integer.MIN_VALUE, 0))),
                breach("has no field \"lives\"", things -> List.of(player.with("lives", 1))),
                breach(
                        "the game has 10001 things",
                        things -> IntStream.rangeClosed(1, Playable.MAX_THINGS + 1)
                                .mapToObj(id -> DOT.at(id, 0, 0, 0))
                                .toList()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("breaches")
    void aBreachOfTheContractIsNamed(String message, UnaryOperator<List<Thing>> advance) {
        EngineGame game = new PlayableAdapter<>(new Dots(advance), 0);
        World start = game.start(1, 1);

        assertThatThrownBy(() -> game.advance(start))
                .isInstanceOf(GameFault.class)
                .hasMessageContaining(message);
    }

    private static Arguments breach(String message, UnaryOperator<List<Thing>> advance) {
        return Arguments.of(message, advance);
    }

    private record Dots(UnaryOperator<List<Thing>> rule) implements Playable<List<Thing>> {
        @Override
        public List<Kind> kinds() {
            return List.of(DOT);
        }

        @Override
        public List<Thing> start(int players, long seed) {
            return List.of(DOT.at(1, 0, 0, 0));
        }

        @Override
        public List<Thing> act(List<Thing> state, int player, int input) {
            return state;
        }

        @Override
        public List<Thing> advance(List<Thing> state) {
            return rule.apply(state);
        }

        @Override
        public List<Thing> things(List<Thing> state) {
            return state;
        }

        @Override
        public List<Thing> assemble(List<Thing> things, List<Thing> start) {
            return things;
        }
    }
}
