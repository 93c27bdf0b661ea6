package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Node;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.core.internal.engine.Things;
import synclab.runner.explore.Judge;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenarios;

/** Predicted spawns and effects, as the screens show them. In these built-ins a round trip is 6 ticks, and interpolation 2. */
class ThingPredictionTest {
    /** Input 15 fires it from x = 3000, and it flies 300 in each tick, that one included. */
    @ParameterizedTest
    @CsvSource({"true, 15", "false, 23"})
    void aRocketFliesEvenlyFromItsFirstTickOnScreen(boolean predicted, int firstTick) {
        List<World> frames = Run.builtIn("predicted-rocket", "statesync.predict_spawns=" + predicted)
                .frames(1);

        assertThat(all("rocket", frames.get(firstTick - 2))).isEmpty();
        for (int age = 0; age < 25; age++) {
            assertThat(all("rocket", frames.get(firstTick - 1 + age)))
                    .extracting(Thing::x)
                    .containsExactly(3300 + 300 * age);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"seed=1", "seed=2", "statesync.snapshot_every=3", "statesync.quantum=250"})
    void onABadLinkARocketNeverGoesBackNorComesBack(String variation) {
        Run run = Run.builtIn("predicted-rocket", "network.jitter_ms=120", "network.loss_percent=20", variation);
        List<World> frames = run.frames(1);

        Map<Integer, Integer> lastTicks = new TreeMap<>();
        for (int tick = 0; tick < frames.size(); tick++) {
            for (Thing rocket : all("rocket", frames.get(tick))) {
                if (lastTicks.put(rocket.id(), tick) != null) {
                    assertThat(Things.find(frames.get(tick - 1), rocket.id()))
                            .hasValueSatisfying(before -> assertThat(before.x()).isLessThanOrEqualTo(rocket.x()));
                }
            }
        }
        assertThat(lastTicks).hasSize(3);
        assertThat(run.metric(Metric.SPAWNS_PREDICTED)).isEqualTo(3);
        assertThat(run.metric(Metric.SPAWNS_DENIED)).isZero();
    }

    /** Rounding puts a target where the rocket seems to end at once, so for a while no prediction has it. */
    @Test
    void aRocketThatThePredictionLostIsNotShownAgainFromThePast() {
        String toml = """
                engine = "statesync"
                game = "arena"
                seed = 53509
                ticks = 88
                player = [{}, {bot = "chase", clock_ppm = 33240}, {bot = "chase"}]
                statesync = {interpolation_ms = "auto", input_buffer = 20, predict_spawns = true, quantum = 1000}
                """;

        Judge.Verdict verdict = Judge.BUILT_IN.judge(Scenarios.parse("test", toml, List.of()));

        assertThat(verdict.failure()).isEmpty();
        assertThat(verdict.result().orElseThrow().metric(Metric.SPAWNS_PREDICTED))
                .isPositive();
    }

    /** Player 2's input 8 kills player 1, who hears of it in tick 14 and has meanwhile fired with input 10. */
    @Test
    void aRocketThatTheServerNeverMadeIsTakenBack() {
        Run run = Run.builtIn(
                "predicted-rocket", "game_settings.start_health=25", "player.1.inputs=S*9 J", "player.2.inputs=S*7 F");

        assertThat(ticksWith("rocket", run.frames(1))).containsExactly(10, 11, 12, 13);
        assertThat(ticksWith("rocket", run.frames(Node.SERVER))).isEmpty();
        assertThat(namesAt(run, 1, "spawn_")).containsExactly("spawn_predicted", "spawn_taken_back");
    }

    /** Player 1 touches it in tick 28. The news that player 2 took it with input 27 comes in tick 33, and is drawn in 35. */
    @Test
    void aDeniedKitVanishesAtOnceAndComesBack() {
        Run run = Run.builtIn("denied-pickup");

        assertThat(ticksWith("kit", run.frames(1))).endsWith(26, 27, 33, 34);
        assertThat(ticksWith("kit", run.frames(2))).endsWith(25, 26);
        assertThat(namesAt(run, 2, "effect_")).containsExactly("effect_shown", "effect_confirmed");
        // The first pickup is its own, and the second is player 2's.
        assertThat(namesAt(run, 1, "effect_"))
                .containsExactly("effect_shown", "effect_taken_back", "effect_shown", "effect_confirmed");
    }

    /** The shot with input 48 hits on player 2's screen. Only a server that rewinds agrees. */
    @ParameterizedTest
    @CsvSource({"true, 0", "false, 1"})
    void aHitIsPredictedAgainstWhatWasOnScreen(boolean rewinds, int denied) {
        Run run = Run.builtIn("behind-cover", "statesync.predict_events=true", "statesync.lag_compensation=" + rewinds);

        assertThat(ticksWith("hit", run.frames(2))).startsWith(48).hasSize(rewinds ? 12 : 6);
        assertThat(run.metric(Metric.EVENTS_DENIED)).isEqualTo(denied);
    }

    @Test
    void predictingTheWorldShowsSpawnsEarlyWhateverTheSetting() {
        Run with = Run.builtIn("predicted-rocket", "statesync.predict=world");
        Run without = Run.builtIn("predicted-rocket", "statesync.predict=world", "statesync.predict_spawns=false");

        assertThat(without.metric(Metric.SPAWNS_PREDICTED)).isEqualTo(3);
        assertThat(without.frames(1)).isEqualTo(with.frames(1));
    }

    /**
     * Player 2 lets go a step short of the kit. Player 1 hears of that 3 frames late, and has by then guessed it onto the
     * kit in frame 17.
     */
    @Test
    void aRollbackTakesBackAPickupThatWasOnlyGuessed() {
        Run run = Run.builtIn(
                "denied-pickup",
                "engine=rollback",
                "lockstep.input_delay=0",
                "player.1.inputs=S",
                "player.2.inputs=L*16");

        assertThat(ticksWith("pickup", run.frames(1))).containsExactly(17, 18, 19);
        assertThat(namesAt(run, 1, "effect_")).containsExactly("effect_shown", "effect_taken_back");
        assertThat(run.metric(Metric.EVENTS_DENIED)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lockstep", "rollback", "statesync"})
    void everyEffectIsShownOnceAndThenConfirmedOrTakenBackOnce(String engine) {
        Run run =
                Run.builtIn("arena", "engine=" + engine, "ticks=120", "lockstep.input_delay=0", "network.jitter_ms=60");

        for (int player = 1; player <= 4; player++) {
            Map<Long, String> stories = new TreeMap<>();
            run.events(TraceEvent.Named.class, player).stream()
                    .filter(event -> event.name().startsWith("effect_"))
                    .forEach(event -> stories.merge(event.fields().get("thing"), event.name() + " ", String::concat));
            assertThat(stories.values())
                    .isNotEmpty()
                    .allMatch(story ->
                            story.matches("(effect_shown effect_taken_back )*(effect_shown effect_confirmed )?"));
        }
        assertThat(run.metric(Metric.EVENTS_PREDICTED) > 0).isEqualTo(!engine.equals("lockstep"));
    }

    @ParameterizedTest
    @CsvSource({
        "first-look, predict_spawns, grid has nothing that a player spawns",
        "first-look, predict_events, grid has no effect that belongs to a player",
        "hockey, predict_spawns, hockey has nothing that a player spawns"
    })
    void aGameWithNothingToPredictRefusesTheSetting(String scenario, String key, String reason) {
        assertThatThrownBy(() -> Run.builtIn(scenario, "statesync." + key + "=true"))
                .hasMessageContainingAll(key, reason);
    }

    @Test
    void choosingTheGridGameDropsBothSettings() {
        assertThat(ScenarioInternals.get()
                        .withGame(Scenarios.builtIn("arena"), GameChoice.GRID)
                        .toToml())
                .doesNotContain("predict_");
    }

    private static List<Thing> all(String kind, World world) {
        return Things.of(world).stream()
                .filter(thing -> thing.kind().name().equals(kind))
                .toList();
    }

    private static List<Integer> ticksWith(String kind, List<World> frames) {
        return IntStream.rangeClosed(1, frames.size())
                .filter(tick -> !all(kind, frames.get(tick - 1)).isEmpty())
                .boxed()
                .toList();
    }

    private static List<String> namesAt(Run run, int player, String prefix) {
        return run.events(TraceEvent.Named.class, player).stream()
                .map(TraceEvent.Named::name)
                .filter(name -> name.startsWith(prefix))
                .toList();
    }
}
