package synclab.ui.internal.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.runner.replay.Replay;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenarios;
import synclab.ui.Look;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.window.DashboardFixture;

class ScenarioFilesTest extends DashboardFixture {
    @TempDir
    Path folder;

    @Test
    void aBadFileShowsItsMessageAndLeavesTheWorkAlone() throws IOException {
        open("rubber-band");
        drag("network-latency_ms", 1.05);
        String digest = text("score-statesync-digest");
        chosenFile = Files.writeString(folder.resolve("bad.toml"), "[network]\nlatancy_ms = 5\n");

        click("open");

        assertThat(text("banner")).contains("bad.toml, line 2", "latency_ms?");
        assertThat(text("network-latency_ms-value")).isEqualTo("600 ms");
        assertThat(text("score-statesync-digest")).isEqualTo(digest);
    }

    @Test
    void aBadFileIsRefusedInTheWindowsLanguage() throws IOException {
        Styling.use(new Look(Locale.SIMPLIFIED_CHINESE, Look.Theme.LIGHT, false));
        open("rubber-band");
        chosenFile = Files.writeString(folder.resolve("bad.toml"), "[network]\nlatancy_ms = 5\n");

        click("open");

        assertThat(text("banner")).endsWith("bad.toml，第 2 行：network.latancy_ms：未知的键。你是想写 latency_ms 吗？");
    }

    @Test
    void anOpenedFileSetsTheControls() throws IOException {
        open("rubber-band");
        chosenFile = Files.writeString(folder.resolve("mine.toml"), "ticks = 20\n[network]\nloss_percent = 2.25\n");

        click("open");

        assertThat(text("network-loss_percent-value")).isEqualTo("2.25 %");
        assertThat(text("score-lockstep-digest"))
                .isEqualTo(headlessDigest(Scenarios.read(chosenFile), Engine.LOCKSTEP));
    }

    @Test
    void aFileThatCannotBeWrittenSaysSo() {
        open("rubber-band");
        chosenFile = folder.resolve("missing/mine.toml");

        click("save");

        assertThat(text("banner")).contains("mine.toml", "cannot write");
    }

    @Test
    void aSavedReplayVerifies() {
        open("rollback", "ticks=30");
        chosenFile = folder.resolve("game.replay");

        click(read(() -> view.scene().lookup("#save").lookup(".arrow-button")));
        clickItem("replay");
        waitUntil(() -> ((Label) view.scene().lookup("#banner")).getText().startsWith("Saved"));

        Replay replay = Replay.verify(chosenFile);
        assertThat(replay.passed()).isTrue();
        // Thirty moves of 200 to the right, after two frames of input delay.
        assertThat(replay.frames()).isEqualTo(32);
        assertThat(replay.world().position(1).x()).isEqualTo(7000);
    }
}
