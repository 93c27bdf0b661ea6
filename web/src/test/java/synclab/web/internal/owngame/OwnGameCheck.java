package synclab.web.internal.owngame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.teavm.tooling.TeaVMToolException;
import synclab.core.Hash;
import synclab.runner.Simulation;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.web.internal.browser.Device;
import synclab.web.internal.browser.Visit;
import synclab.web.internal.compiler.SiteWriter;

/** Builds a site with a user's game, as {@code synclab web --game} does. */
class OwnGameCheck {
    private static final Path GAME = Path.of("src/test/resources/own-game");
    private static final Path SITE = Path.of("target/own-game-site").toAbsolutePath();

    @BeforeAll
    static void build() throws IOException, TeaVMToolException {
        assertThat(SiteWriter.writeWithGame(GAME, SITE)).isTrue();
    }

    @Test
    void thePageOpensOnTheGameAndGivesJavasDigest() {
        Scenario scenario = ScenarioInternals.get()
                .loader(GAME.resolve(GameFolder.SCENARIO).toString(), new GameFolder(GAME).load())
                .apply(List.of());
        try (Visit visit = new Visit(Device.PHONE.options(), SITE, "#at=500").settled()) {
            visit.awaitText(
                    "row-0-digest",
                    Hash.hex(Simulation.run(scenario.with(Settings.ENGINE, Engine.LOCKSTEP))
                            .digest()));
            visit.page.waitForSelector("html[data-same-as-java=true]");

            assertThat(visit.id("game").locator("option:checked").textContent()).isEqualTo("walk");
            assertThat(visit.page.textContent("body")).contains("</script><img src=x> \"); \\u0022 走路");
            assertThat(visit.id("banner").textContent()).isEmpty();
            visit.inspect("own-game");
        }
    }

    @Test
    void theGamesSettingHasASliderAndItsLinkNamesTheGame() {
        try (Visit visit = new Visit(Device.LAPTOP.options(), SITE, "#at=0").settled()) {
            visit.id("game_settings-walk-trouble").fill("2");

            visit.awaitText("banner", "threw IllegalStateException");
            visit.page.waitForURL(address -> address.contains("#game=walk&set=game_settings.trouble=2"));
            visit.go("#play").awaitText("play-game-own", "walk");
        }
    }

    @Test
    void aGameThatLoopsThrowsOrRecursesEndsItsRunWithAMessage() {
        List<String> faults =
                List.of("did not end within", "threw IllegalStateException: <b>no</b>", "overflowed the stack");
        try (Visit visit = new Visit(Device.LAPTOP.options(), SITE, "#at=0").settled()) {
            for (int trouble = 1; trouble <= faults.size(); trouble++) {
                visit.go("#at=0&set=game_settings.trouble=" + trouble).settled();

                assertThat(visit.id("banner").textContent())
                        .contains("advance() " + faults.get(trouble - 1), "Walk.java:");
            }
        }
    }

    @Test
    void aGameThatRunsDifferentlyHereIsSaidToOnEveryScreen() {
        try (Visit visit = new Visit(Device.LAPTOP.options(), SITE, "#at=0")) {
            visit.page.clock().setFixedTime(1);
            visit.page.reload();

            visit.awaitText("banner", "runs differently in this browser");
            visit.go("#at=0&lang=zh").awaitText("banner", "与 Java 中不同");
        }
    }

    @Test
    void whatABrowserLacksIsNamedWithItsLine(@TempDir Path folder) throws IOException {
        List<String> lines = Files.readAllLines(GAME.resolve("Walk.java"));
        int index = lines.indexOf("    public List<Thing> things(State state) {") + 1;
        lines.add(index, "new java.util.concurrent.atomic.LongAdder().increment();");
        Files.write(folder.resolve("Walk.java"), lines);
        Files.writeString(folder.resolve(GameFolder.SCENARIO), "");

        assertThatThrownBy(() -> SiteWriter.writeWithGame(folder, folder.resolve("site")))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("Walk.java:" + (index + 1) + " needs java.util.concurrent.atomic.LongAdder.");
    }
}
