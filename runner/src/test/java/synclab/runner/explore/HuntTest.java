package synclab.runner.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.core.Position;
import synclab.lockstep.Topology;
import synclab.net.TransportKind;
import synclab.net.codec.WireFormat;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/** The short hunt of every build. A failure prints its scenario, shrunk. For a long one, use the command. */
class HuntTest {
    static List<Assignment> pins(String... settings) {
        return Stream.of(settings).map(Assignment::ofSet).toList();
    }

    @Test
    void aThousandScenariosOfEveryKindBreakNothing() {
        Hunt hunt = huntInVain(new Generator(1, List.of(), List.of()), 1000);

        assertThat(hunt.coverage().get("engine")).hasSize(Engine.values().length);
        assertThat(hunt.coverage().get("game")).containsOnlyKeys(GameChoice.builtInNames());
        assertThat(hunt.coverage().get("game").get("grid")).isBetween(400, 560);
        assertThat(hunt.coverage().get("transport")).hasSize(TransportKind.values().length);
        assertThat(hunt.coverage().get("codec")).hasSize(WireFormat.values().length);
        assertThat(hunt.coverage().get("topology")).hasSize(Topology.values().length + ServerTopology.values().length);
        // Every drawn game can converge, and only a real socket hears from strangers. Every pair can connect too, but a
        // game may end before two machines that only watch have done so. A hit behind cover is too rare to count on,
        // and has the next test.
        assertThat(Metric.values())
                .filteredOn(metric -> metric != Metric.PAIRS_UNCONNECTED && metric != Metric.HITS_BEHIND_COVER)
                .filteredOn(metric -> hunt.total(metric) == 0)
                .containsExactlyInAnyOrder(Metric.UNCONVERGED, Metric.STRANGER_PACKETS);
    }

    @Test
    void aHitBehindCoverBreaksNothing() {
        List<Assignment> late = pins("player.1.inputs=S*10 D*10 S*20 U*10", "player.2.inputs=S*47 F", "ticks=60");
        Hunt hunt = huntInVain(new Generator(1, List.of(Scenarios.builtIn("behind-cover")), late), 20);

        assertThat(hunt.total(Metric.HITS_BEHIND_COVER)).isPositive();
    }

    /** A round that someone has played has both: the bot, and a stop that the hunt must play past. */
    @Test
    void aChasingBotBreaksNothingInAnyWorld() {
        huntInVain(new Generator(1, List.of(), pins("player.1.bot=chase", "stop_ms=500")), 200);
    }

    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void aFullHouseBreaksNothing(Engine engine) {
        Scenario crowd = Scenarios.parse(
                "crowd",
                "bots = 64\nticks = 6\ntick_ms = 200\n[world]\nsize = 26\ncollisions = true\ncoins = 9",
                List.of());

        Hunt hunt = huntInVain(
                new Generator(
                        1,
                        List.of(crowd.with(Settings.ENGINE, engine)),
                        pins("network.codec=binary", "network.transport=udp")),
                1);

        assertThat(hunt.total(Metric.PACKETS_LOST)).isPositive();
    }

    /** Every way of blurring what the sniper sees is drawn at random. */
    @Test
    void withLagCompensationEveryAimedShotHits() {
        long shots = 0;
        for (int blur = 0; blur < 60; blur++) {
            Scenario game = Scenarios.parse(
                    "sniper",
                    """
                    engine = "statesync"
                    [[player]]
                    start = [0, 3]
                    bot = "sniper"
                    [[player]]
                    start = [5, 3]
                    bot = "wander"
                    [statesync]
                    lag_compensation = true
                    max_rewind_ms = 15000
                    """,
                    pins(
                            "statesync.interpolation_ms=" + blur % 3 * 70,
                            "statesync.extrapolation_ms=" + blur % 4 * 60,
                            "statesync.quantum=" + (1 + blur % 5 * 90)));
            Scenario scenario = new Generator(blur, List.of(game), List.of()).scenario(0);
            Result result = Simulation.run(scenario);

            assertThat(result.metric(Metric.HITS)).as("%s", scenario.toToml()).isEqualTo(result.metric(Metric.SHOTS));
            shots += result.metric(Metric.SHOTS);
        }
        assertThat(shots).isGreaterThan(100);
    }

    @Test
    void whatIsFoundDependsOnTheSeedAndNotOnTheThreads() {
        List<Assignment> pins = pins("expect.rollbacks=< 12");

        String alone = firstFailure(new Generator(1, List.of(), pins), 1);

        assertThat(firstFailure(new Generator(1, List.of(), pins), 4)).isEqualTo(alone);
        assertThat(firstFailure(new Generator(2, List.of(), pins), 1)).isNotEqualTo(alone);
    }

    @Test
    void everyScenarioHasThePinsAndIsFairWithThem() {
        Generator generator =
                new Generator(1, List.of(), pins("engine=rollback", "lockstep.topology=host", "network.hmac=false"));

        for (int number = 0; number < 100; number++) {
            Scenario scenario = generator.scenario(number);

            assertThat(scenario.get(Settings.ENGINE)).isEqualTo(Engine.ROLLBACK);
            assertThat(scenario.get(Settings.TOPOLOGY)).isEqualTo(Topology.HOST);
            assertThat(scenario.toToml()).doesNotContainPattern("tamper_percent = [1-9]");
            assertThat(scenario.toToml().contains("unplayed_inputs"))
                    .isEqualTo(
                            scenario.players().get(0).has(Settings.LEAVE_MS) && !scenario.get(Settings.HOST_MIGRATION));
        }
    }

    /** What the hunt checks is of use only if it draws the scenarios that put it to the test. */
    @Test
    void everyTwistIsDrawn() {
        Generator generator = new Generator(1, List.of(), pins("engine=statesync", "network.transport=tcp"));
        List<Scenario> drawn =
                IntStream.range(0, 400).mapToObj(generator::scenario).toList();

        assertThat(drawn)
                .anyMatch(one -> Timetable.settingsAt(one, 1, Long.MAX_VALUE).get(Settings.BANDWIDTH_KBPS) > 0)
                .anyMatch(one -> one.get(Settings.LATENCY_MS) > 1500)
                .anyMatch(one -> one.get(Settings.TICKS) * one.get(Settings.TICK_MS) == 32_000)
                .anyMatch(one -> one.players().get(0).has(Settings.KEYS))
                .anyMatch(one -> one.get(Settings.SNAPSHOT_EVERY) > 20)
                .anyMatch(one -> one.players().stream()
                        .anyMatch(player -> player.has(Settings.START) && player.get(Settings.START_MS) > 0))
                .anyMatch(one -> one.players().get(0).find(Settings.START).equals(Optional.of(Position.ofCell(4, 4))));
    }

    /** A new setting fails this until its declaration says {@code huntedWith}. */
    @Test
    void everySettingThatChangesARunIsDrawn() {
        Generator generator = new Generator(1, List.of(), List.of());
        Set<Setting<?>> drawn = IntStream.range(0, 1000)
                .mapToObj(number -> ScenarioTables.of(generator.scenario(number)))
                .flatMap(tables -> tables.list().stream())
                .flatMap(table -> table.section().settings().stream().filter(table::has))
                .collect(Collectors.toSet());

        assertThat(Declarations.all())
                .filteredOn(
                        declaration -> declaration.section() != Section.DROP && !drawn.contains(declaration.setting()))
                .map(declaration -> declaration.setting().path())
                .containsExactly(
                        "format",
                        "name",
                        "stop_ms",
                        "bots",
                        "bots_play",
                        "network.preset",
                        "network.up.preset",
                        "network.down.preset",
                        "call.text");
    }

    @Test
    void aPinThatNoScenarioCanHaveIsRefused() {
        assertThatThrownBy(() -> new Generator(1, List.of(), pins("network.latency=5")).scenario(0))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Did you mean network.latency_ms?");
    }

    private static String firstFailure(Generator generator, int threads) {
        return Hunt.run(generator, 500, Judge.BUILT_IN, new Workers(threads), Progress.NONE)
                .found()
                .orElseThrow()
                .scenario()
                .toToml();
    }

    private static Hunt huntInVain(Generator generator, int scenarios) {
        Hunt hunt = Hunt.run(generator, scenarios, Judge.BUILT_IN, Workers.onAllCores(), Progress.NONE);
        assertThat(hunt.found()
                        .map(found -> Shrinker.shrink(Judge.BUILT_IN, found, generator.pins())
                                .toToml()))
                .isEmpty();
        assertThat(hunt.passed()).isEqualTo(scenarios);
        return hunt;
    }
}
