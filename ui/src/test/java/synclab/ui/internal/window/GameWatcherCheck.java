package synclab.ui.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.play.Round;
import synclab.ui.internal.stage.StageFixture;

/** Saves a game under the open window. Each save runs the compiler, which is too slow for every build. */
class GameWatcherCheck extends StageFixture {
    private static final String SOURCE = """
            import java.util.*;
            import synclab.core.game.*;
            public class Dot implements Playable<Integer> {
                static final Kind DOT = Kind.named("dot");
                public List<Kind> kinds() { return List.of(DOT); }
                public Integer start(int players, long seed) { return 0; }
                public Integer act(Integer x, int player, int input) { return ACT; }
                public Integer advance(Integer x) { return x; }
                public List<Thing> things(Integer x) { return List.of(DOT.at(1, x, 0), DOT.at(2, 0, 0)); }
                public Integer assemble(List<Thing> things, Integer start) { return things.get(0).x(); }
                public List<GameSetting> settings() { return List.of(new GameSetting("size", 1, 9, 1, "")); }
            }
            """;

    @Test
    void eachSaveIsToldOrRunAndTheSettingsStay(@TempDir Path folder) throws IOException {
        Path scenarioFile = folder.resolve("play.toml");
        Files.writeString(scenarioFile, "ticks = 10\n[game_settings]\nsize = 7");
        open("head-on");
        save(folder, "y");
        onFx(() -> view.watch(new OwnGame(
                new GameFolder(folder),
                Optional.of(new BadInput("the first load failed")),
                game -> ScenarioInternals.get()
                        .loader(scenarioFile.toString(), game)
                        .apply(List.of()))));
        try {
            waitUntil(() -> text("load-fault").contains("Dot.java, line 7"));
            assertThat(text("load-fault")).contains("the grid game until you save again");

            save(folder, "x + 1 + 0 / (5 - x)");
            waitUntil(() -> text("banner").contains("(Dot.java:7)"));
            assertThat(node("load-fault").getParent().isVisible()).isFalse();
            onFx(() -> view.model().edit(scenario -> scenario.with(Settings.LATENCY_MS, 70)));
            GameChoice faulty = Games.choiceOf(scenario());

            save(folder, "x + 1");
            waitUntil(() -> !Games.choiceOf(scenario()).equals(faulty));
            settle();
        } finally {
            onFx(view::stopWatching);
        }

        assertThat(text("banner")).isEqualTo("Your game was reloaded.");
        assertThat(scenario().toToml()).contains("latency_ms = 70", "size = 7");

        String saved = scenario().toToml();
        chosenFile = Files.writeString(folder.resolve("saved.toml"), saved);
        robot.push(KeyCode.CONTROL, KeyCode.O);
        waitUntil(() -> text("scenario").equals("saved.toml"));

        assertThat(scenario().toToml()).isEqualTo(saved);
    }

    @Test
    void playSaysThatASaveEndedTheRoundAndFindsItsFaultAtOnce(@TempDir Path folder) throws IOException {
        save(folder, "x");
        GameFolder sources = new GameFolder(folder);
        GameChoice first = sources.load();
        open(ScenarioInternals.get().withGame(Scenarios.builtIn("head-on"), first));
        onFx(() -> view.watch(new OwnGame(sources, Optional.empty(), game -> scenario())));
        try {
            save(folder, "x + 0");
            waitUntil(() -> text("banner").equals("Your game was reloaded."));

            click("play-open");
            click("play-start");
            save(folder, "x + 1 - 1");
            waitUntil(() -> text("banner").contains("ended the round"));
            assertThat(read(() -> view.play().round().phase())).isEqualTo(Round.Phase.READY);

            // The round follows the code even while the open scenario plays another game.
            click("stage");
            choose("stage-game", "hockey");
            click("play-open");
            click("play-game-own");
            save(folder, "java.util.stream.IntStream.iterate(0, n -> n).sum()");
            waitUntil(() -> text("banner").startsWith("⚠ A trial round"));
            assertThat(text("banner")).contains("endless loop", "Dot.java:7");
        } finally {
            onFx(view::stopWatching);
        }
    }

    /** Every version has another length, so a file system with a coarse clock still shows the change. */
    private static void save(Path folder, String act) throws IOException {
        Files.writeString(folder.resolve("Dot.java"), SOURCE.replace("ACT", act));
    }
}
