package synclab.runner.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.runner.explore.HuntTest.pins;

import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.core.Seat;
import synclab.core.World;
import synclab.lockstep.Game;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

class ShrinkerTest {
    /** It takes one move at the wrong speed, and no network at all. */
    @Test
    void aSpeedMismatchShrinksToOneMove() {
        Scenario big = Scenarios.parse("big", """
                ticks = 60
                bots = 2
                [world]
                speed_percent = 70
                coins = 4
                [[player]]
                inputs = "S*9 R*20 D*10 L*5"
                start = [3, 3]
                [network]
                jitter_ms = 50
                loss_percent = 10
                [[change]]
                at_ms = 500
                player = 3
                latency_ms = 300
                """, List.of());

        Shrinker.Shrunk shrunk = Shrinker.shrink(Judge.BUILT_IN, Judge.BUILT_IN.judge(big), List.of());

        assertThat(shrunk.scenario().toToml().lines().filter(line -> !line.isEmpty()))
                .hasSize(7)
                .startsWith(
                        "format = 1",
                        "engine = \"lockstep\"",
                        "ticks = 1",
                        "[world]",
                        "speed_percent = 70",
                        "[[player]]");
        assertThat(Judge.BUILT_IN
                        .judge(Scenarios.parse("saved", shrunk.toToml(), List.of()))
                        .failure())
                .contains(shrunk.failure());
        assertThat(shrunk.complete()).isTrue();
    }

    /** The game breaks at frame 9, which with the default delay of 2 takes 7 inputs. */
    @Test
    void aPartThatThrowsShrinksToTheShortestGameThatReachesIt() {
        Judge judge = withGame((usual, frame) -> {
            if (frame == 9) {
                throw new IllegalStateException("no ninth frame");
            }
            return usual;
        });

        Shrinker.Shrunk shrunk = huntAndShrink(judge, pins("engine=lockstep", "lockstep.input_delay=2"));

        assertThat(shrunk.failure().name()).isEqualTo(Judge.REPLACED_PART);
        assertThat(shrunk.failure().detail()).endsWith("no ninth frame");
        assertThat(shrunk.scenario().get(Settings.TICKS)).isEqualTo(7);
    }

    @Test
    void peersThatAllMakeTheSameMistakeAreCaughtThoughTheyAgree() {
        Judge judge = withGame((usual, frame) -> frame == 3 ? usual.afterDraw() : usual);

        Shrinker.Shrunk shrunk = huntAndShrink(judge, pins("engine=rollback"));

        assertThat(shrunk.failure().name()).isEqualTo("same_as_offline");
        assertThat(judge.judge(shrunk.scenario()).result().orElseThrow().passed())
                .isTrue();
    }

    /** Without its second change the link would stay dead, and the run would fail too, but through nobody's fault. */
    @Test
    void aFailureIsNeverShrunkIntoAnUnfairScenario() {
        Scenario outage = Scenarios.parse("outage", """
                ticks = 5
                [network]
                timeout_ms = 60000
                loss_percent = 100
                [[change]]
                at_ms = 3000
                loss_percent = 0
                [expect]
                packets_lost = 0
                """, List.of());

        Shrinker.Shrunk shrunk = Shrinker.shrink(Judge.BUILT_IN, Judge.BUILT_IN.judge(outage), List.of());

        assertThat(shrunk.scenario().changes()).hasSize(1);
        assertThat(shrunk.scenario().changes().get(0).get(Settings.AT_MS)).isLessThan(3000);
    }

    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Scenarios#builtInNames")
    void theTablesKeepEverySettingOfABuiltIn(String name) {
        Scenario scenario = Scenarios.builtIn(name);
        Scenario again = ScenarioTables.of(scenario).toScenario(List.of());

        assertThat(again.players()).hasSameSizeAs(scenario.players());
        assertThat(again.toToml().lines())
                .containsAll(scenario.toToml()
                        .lines()
                        .filter(line -> !line.matches("#.*|(name|bots|bots_play) = .*"))
                        .toList());
    }

    private static Shrinker.Shrunk huntAndShrink(Judge judge, List<Assignment> pins) {
        Hunt hunt = Hunt.run(new Generator(1, List.of(), pins), 50, judge, new Workers(1), Progress.NONE);
        return Shrinker.shrink(judge, hunt.found().orElseThrow(), pins);
    }

    /** Each frame's world is passed through this, with its number. */
    private static Judge withGame(BiFunction<World, Integer, World> spoil) {
        return new Judge(new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                return new LockstepParts() {
                    @Override
                    public Game game(Seat seat, Game usual) {
                        return (world, inputs, frame, nowMicros) ->
                                spoil.apply(usual.step(world, inputs, frame, nowMicros), frame);
                    }
                };
            }
        });
    }
}
