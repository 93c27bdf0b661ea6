package synclab.runner.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Thing;
import synclab.core.internal.engine.EngineGame;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

class AnyGameScreensTest {
    /** Nobody touches the puck, which goes 75 in a tick. The trip is 2 ticks. */
    private static final String IDLE = "player.1.inputs=S*50 network.latency_ms=100 ";

    @ParameterizedTest
    @CsvSource({
        "statesync.predict=self, 4",
        "statesync.interpolation_ms=100, 6",
        "statesync.input_buffer=3, 7",
        "statesync.predict=world, 0",
        "statesync.predict=world statesync.input_buffer=3 statesync.snapshot_every=4, 0",
        "statesync.predict=world statesync.topology=listen, 0",
        "statesync.predict=world statesync.clock_steering=true, 0",
        "statesync.predict=world player.2.start_ms=400 ticks=40, 0",
        "engine=lockstep lockstep.input_delay=3, 3",
        "engine=rollback lockstep.input_delay=0, 0"
    })
    void thePuckIsDrawnOffByTheTicksUntilAKeyTakesEffect(String settings, int ticks) {
        Result result = Simulation.run(scenario("hockey-self", IDLE + settings));

        assertThat(result.metric(Metric.THING_ERROR)).isEqualTo(75L * ticks);
        assertThat(result.metric(Metric.REPAIRS)).isZero();
    }

    @Test
    void aRollbackIsAsLargeAsThePucksJump() {
        // With player 2's keys 6 frames later, they meet the puck as they do at hockey-turn's server.
        Result rollback = Simulation.run(scenario(
                "hockey-turn",
                "engine=rollback lockstep.input_delay=0 lockstep.max_prediction=20 network.latency_ms=600 "
                        + "player.2.inputs=S*6(UL)*10(DR)*28"));

        // In 12 frames a paddle can be wrong by 1,810 at most, as hockey-turn derives.
        assertThat(rollback.metric(Metric.MAX_REPAIR)).isGreaterThan(1810);
    }

    @Test
    void aServeIsNoJump() {
        Scenario scenario = scenario("hockey-self", IDLE);
        EngineGame game = Games.of(scenario);
        World start = game.start(2, 1);
        List<Thing> things = new ArrayList<>(game.things(start));
        Thing puck = things.remove(things.size() - 1);
        things.add(puck.at(puck.x() + 700, puck.y()));
        World moved = game.assemble(things, start);
        things.set(things.size() - 1, puck.at(puck.x() + 700, puck.y()).with("serve", 2));

        assertThat(Gaps.largest(start, moved)).isEqualTo(700);
        assertThat(Gaps.largest(start, game.assemble(things, start))).isZero();
    }

    @Test
    void slidingOnIsTheGamesAnswerToAKeyButBeingPulledFurtherIsNot() {
        for (int key : List.of(Buttons.NONE, Buttons.LEFT)) {
            assertThat(motion(new Position(200, 0), new Position(-10, 0)).follows(key, Buttons.RIGHT))
                    .isTrue();
            assertThat(motion(new Position(200, 0), new Position(10, 0)).follows(key, Buttons.RIGHT))
                    .isFalse();
        }
    }

    @Test
    void aChordIsFollowedOnlyOnBothItsAxes() {
        int diagonal = Buttons.RIGHT | Buttons.DOWN;

        assertThat(motion(new Position(100, 100), new Position(0, -50)).follows(diagonal, Buttons.RIGHT))
                .isTrue();
        assertThat(motion(new Position(100, 100), new Position(0, -100)).follows(diagonal, Buttons.RIGHT))
                .isFalse();
        assertThat(motion(new Position(100, 0), new Position(0, 100)).follows(Buttons.RIGHT, diagonal))
                .isFalse();
    }

    /** One tick in which the player makes its own step, and a repair adds to that. */
    private static OwnMotion motion(Position step, Position repair) {
        Position origin = new Position(0, 0);
        Position end = new Position(step.x() + repair.x(), step.y() + repair.y());
        OwnMotion motion = new OwnMotion(origin);
        motion.repaired(origin, repair);
        motion.moveTo(end, end);
        return motion;
    }

    private static Scenario scenario(String builtIn, String settings) {
        return Scenarios.load(
                builtIn,
                Stream.of(settings.strip().split(" ", -1))
                        .map(Assignment::ofSet)
                        .toList());
    }
}
