package synclab.stage.internal.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import synclab.core.game.Buttons;
import synclab.runner.Simulation;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.hunt.draw.ScenarioSeries;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.play.RoundSetup;

class LinkedScenarioTest {
    private static final long SEED = 20_260_101;

    @Test
    void aBuiltInWithEditsHasALinkThatPeopleCanRead() {
        Random random = new Random(SEED);
        for (String name : Scenarios.builtInNames()) {
            long seed = 1000L + random.nextInt(1000);
            int jitter = 301 + random.nextInt(100);
            Scenario edited = Scenarios.builtIn(name).with(Settings.SEED, seed).with(Settings.JITTER_MS, jitter);

            Link link = LinkedScenario.linkTo(edited);

            assertThat(link.fragment())
                    .isEqualTo("#scenario=" + name + "&set=seed=" + seed + "&set=network.jitter_ms=" + jitter);
            assertThat(open(link.fragment()).toToml()).isEqualTo(edited.toToml());
        }
    }

    @Test
    void anotherGameIsNamed() {
        for (GameChoice game : GameChoice.BUILT_IN.subList(1, GameChoice.BUILT_IN.size())) {
            Scenario changed = ScenarioInternals.get()
                    .withGame(Scenarios.builtIn("first-look"), game)
                    .with(Settings.TICKS, 40);

            assertThat(assertSameRun(changed)).isEqualTo("#scenario=first-look&game=" + game.name() + "&set=ticks=40");
        }
    }

    @Test
    void theHuntersScenariosGiveTheSameRun() {
        ScenarioSeries series = ScenarioSeries.of(SEED, List.of(), List.of());
        for (int number = 0; number < 25; number++) {
            assertThat(assertSameRun(series.scenario(number).with(Settings.STOP_MS, 600)))
                    .startsWith("#toml=");
        }
    }

    @Test
    void aPlayedRoundGivesTheDigestThatItsPlayerSaw() {
        Round round = new Round(
                new RoundSetup(
                        RoundGame.builtIn(RoundGame.Title.HOCKEY),
                        RoundSetup.Mode.ROLLBACK,
                        RoundSetup.Opponent.BOT,
                        SEED),
                RoundSetup.firstNetwork());
        round.start();
        for (int frame = 0; frame < 50; frame++) {
            round.release(1, frame % 2 == 0 ? Buttons.UP : Buttons.RIGHT);
            round.press(1, frame % 2 == 0 ? Buttons.RIGHT : Buttons.UP);
            round.setLink(Settings.LATENCY_MS, 100 + frame);
            round.advance(100_000);
        }
        round.stop();

        assertThat(Simulation.run(open(LinkedScenario.linkTo(round.scenario()).fragment()))
                        .digest())
                .isEqualTo(round.digest());
    }

    @Test
    void aRecordingTravelsInsideTheLink(@TempDir Path folder) throws IOException {
        Path log = Files.writeString(folder.resolve("hotel.csv"), "rtt_ms\n80\nlost\n410\n");
        Scenario recorded = Scenarios.builtIn("rubber-band").with(List.of(Assignment.ofSet("network.ping_log=" + log)));
        Files.delete(log);

        assertThat(assertSameRun(recorded)).startsWith("#toml=");
    }

    @Test
    void aPackedScenarioKeepsItsWordsAndExpectations() {
        Scenario own =
                Scenarios.parse("own", "# 慢 & <b>50%</b>\nname = 'a+b #1'\nticks = 9\nexpect.desyncs = 0", List.of());

        assertThat(open(assertSameRun(own)).toToml()).isEqualTo(own.toToml());
    }

    @Test
    void aUsersGameOpensOnlyWhereItsCodeIs() {
        GameChoice own =
                GameChoice.of("curling", GameChoice.named("hockey").code().orElseThrow());
        Scenario scenario = ScenarioInternals.get().parse("own", "ticks = 20", own, List.of());
        Link link = LinkedScenario.linkTo(scenario);

        assertThat(Simulation.run(LinkedScenario.of(link, () -> scenario, Optional.of(own)))
                        .digest())
                .isEqualTo(Simulation.run(scenario).digest());
        assertThatThrownBy(() -> open(link.fragment())).hasMessageContaining("it plays \"curling\"");
    }

    @Test
    void aSliderNeverMakesALinkThatCannotBeOpened() {
        Link full = Link.parse("#scenario=rubber-band" + "&set=seed=5".repeat(Link.MAX_SETTINGS));
        Scenario dragged = open(full.fragment()).with(Settings.JITTER_MS, 7);

        assertThat(open(LinkedScenario.withValueOf(full, Settings.JITTER_MS, dragged)
                                .fragment())
                        .toToml())
                .isEqualTo(dragged.toToml());
    }

    /** People keep links in slides and notes. Each line has one, and then what it must go on meaning, as arguments of {@code run}. */
    @ParameterizedTest
    @CsvFileSource(resources = "/synclab/stage/stored-links.txt", delimiter = '\t')
    void aStoredLinkStillOpens(String link, String builtIn, String settings) {
        List<Assignment> assignments =
                Stream.of(settings.split(" ", -1)).map(Assignment::ofSet).toList();
        Scenario meant = builtIn == null
                ? Scenarios.parse("stored", "", assignments)
                : Scenarios.builtIn(builtIn).with(assignments);

        assertThat(Simulation.run(open(link)).digest())
                .isEqualTo(Simulation.run(meant).digest());
    }

    static Scenario open(String address) {
        return LinkedScenario.of(
                Link.pasted(address), () -> Scenarios.builtIn(Scenarios.defaultName()), Optional.empty());
    }

    /** Returns the link. */
    private static String assertSameRun(Scenario scenario) {
        String link = LinkedScenario.linkTo(scenario).fragment();
        assertThat(Simulation.run(open(link)).digest())
                .as(link)
                .isEqualTo(Simulation.run(scenario).digest());
        return link;
    }
}
