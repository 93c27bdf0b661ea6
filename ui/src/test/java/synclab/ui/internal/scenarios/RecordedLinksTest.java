package synclab.ui.internal.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.runner.internal.recorded.PingLog;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenarios;
import synclab.ui.internal.window.DashboardFixture;

class RecordedLinksTest extends DashboardFixture {
    @TempDir
    Path folder;

    @Test
    void aPingLogTakesTheSlidersPlaceIsSavedAndCanBePlayedOver() throws IOException {
        open("rubber-band", "ticks=20");
        String latency = text("network-latency_ms-value");
        Path log = Files.writeString(folder.resolve("dorm.csv"), "rtt_ms\n40\n400\nlost\n50\n");
        chosenFile = log;

        click("open");

        assertThat(text("recorded-1-summary")).isEqualTo("4 s · median 50 ms · p95 400 ms · 25 % lost");
        assertThat(read(() -> view.scene().lookup("#network-latency_ms").isDisabled()))
                .isTrue();

        chosenFile = folder.resolve("saved.toml");
        click("save");
        Files.delete(log);

        assertThat(text("score-lockstep-digest"))
                .isEqualTo(headlessDigest(Scenarios.read(chosenFile), Engine.LOCKSTEP));
        assertThat(pingLogInPlay()).isPresent();

        click("recorded-1-remove");

        assertThat(text("network-latency_ms-value")).isEqualTo(latency);
        assertThat(pingLogInPlay()).isEmpty();
    }

    /** Play takes the open scenario's recordings when it is shown. */
    private Optional<PingLog> pingLogInPlay() {
        click("stage");
        click("play-open");
        Optional<PingLog> log = read(() -> view.play().round().scenario().get(RecordingSettings.PING_LOG));
        click("stage");
        click("details");
        return log;
    }
}
