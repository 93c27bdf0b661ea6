package synclab.runner.internal.hunt.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.explore.Shrinker;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.draw.ScenarioSeries;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;

/** A hunt of a user's game passes a correct one, and names the frame, thing and field of a planted bug. */
class GameHuntTest {
    @Test
    void aCorrectGameIsNotBlamedWhateverTouchesItsPlayers() {
        GameHunt hunted = hunt(new Brawl(), Integer.getInteger("synclab.scenarios", 90));

        assertThat(hunted.shrunk().map(Shrinker.Shrunk::toToml)).isEmpty();
        assertThat(hunted.hunt().coverage().get("engine")).containsOnlyKeys("lockstep", "rollback", "statesync");
        assertThat(List.of(Metric.CORRECTIONS, Metric.ROLLBACKS, Metric.HITS, Metric.PACKETS_LOST))
                .allMatch(metric -> hunted.hunt().total(metric) > 0);
    }

    @Test
    void onlyAsManyPlayAsTheGameTakes() {
        Playable<?> forSix = new Brawl() {
            @Override
            public int minPlayers() {
                return 6;
            }

            @Override
            public int maxPlayers() {
                return 6;
            }
        };
        ScenarioSeries series =
                new ScenarioSeries(1, List.of(), List.of(), List.of(GameChoice.of("six", forSix)), false);

        assertThat(IntStream.range(0, 30).mapToObj(series::scenario)).allMatch(drawn -> Games.playersOf(drawn) == 6);
    }

    @Test
    void stateOutsideTheWorldIsADesyncOfTheFieldThatItFeeds() {
        Shrinker.Shrunk shrunk = failureOf(new Brawl() {
            private int calls;

            @Override
            public List<Thing> advance(List<Thing> state) {
                calls++;
                return super.advance(state).stream()
                        .map(thing -> thing.is(CLOCK) ? thing.with("frame", calls) : thing)
                        .toList();
            }
        });

        assertThat(shrunk.failure().name()).isEqualTo("in_sync");
        assertThat(shrunk.failure().detail()).contains("at frame 1", "clock90's frame is");
    }

    @Test
    void anExceptionIsAFaultOfTheGameAndTheShrunkScenarioKeepsItsCode() {
        Playable<?> game = new Brawl() {
            @Override
            public List<Thing> advance(List<Thing> state) {
                if (state.contains(CLOCK.at(90, 0, 0, 3))) {
                    throw new IllegalStateException("planted");
                }
                return super.advance(state);
            }
        };

        Shrinker.Shrunk shrunk = failureOf(game);

        assertThat(shrunk.failure().name()).isEqualTo("no_game_fault");
        assertThat(shrunk.failure().detail()).contains("by frame 4", "advance()", "planted");
        assertThat(Games.choiceOf(shrunk.scenario()).code()).containsSame(game);
        assertThat(shrunk.scenario().get(Settings.TICKS)).isLessThanOrEqualTo(4);
    }

    @Test
    void aBrokenRuleIsGivenWithItsFrame() {
        Shrinker.Shrunk shrunk = failureOf(new Brawl() {
            @Override
            public Optional<String> brokenRule(List<Thing> state) {
                return state.stream()
                        .filter(CLOCK.at(90, 0, 0, 3)::equals)
                        .findFirst()
                        .map(clock -> clock + " struck");
            }
        });

        assertThat(shrunk.failure().name()).isEqualTo("game_rules_hold");
        assertThat(shrunk.failure().detail()).contains("in frame 3", "clock 90 (x=0, y=0, frame=3) struck");
    }

    @Test
    void aFieldThatAssembleLosesIsNamed() {
        Shrinker.Shrunk shrunk = failureOf(new Brawl() {
            @Override
            public List<Thing> assemble(List<Thing> things, List<Thing> start) {
                return super.assemble(things, start).stream()
                        .map(thing -> thing.is(CLOCK) ? thing.with("frame", 0) : thing)
                        .toList();
            }
        });

        // Under rounding it shows only at the end, as a client that has not converged.
        assertThat(shrunk.failure().name()).isIn("snapshots_true", "converged");
        assertThat(shrunk.failure().detail())
                .containsPattern("(frame|tick) \\d")
                .containsPattern("clock ?90.*frame(=| is )0");
    }

    private static Shrinker.Shrunk failureOf(Playable<?> game) {
        return hunt(game, 30).shrunk().orElseThrow();
    }

    private static GameHunt hunt(Playable<?> game, int scenarios) {
        return GameHunt.quick(GameChoice.of("brawl", game), 1, scenarios, new Workers(1), Progress.NONE);
    }
}
