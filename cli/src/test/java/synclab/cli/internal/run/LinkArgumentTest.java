package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.cli.Outcome;
import synclab.cli.internal.console.ExitCode;

class LinkArgumentTest {
    private static final String LINK = "https://example.org/#scenario=rubber-band&set=network.latency_ms=300&at=50";

    @Test
    void aLinkRunsAsItsScenarioAndSettingsDoAndFlagsComeAfterIt() {
        assertThat(Outcome.of("compare", LINK, "--seed", "4"))
                .isEqualTo(Outcome.of("compare", "rubber-band", "--set", "network.latency_ms=300", "--seed", "4"));
    }

    @Test
    void aFileWinsOverALink(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("#scenario=duel"), "name = 'from-the-file'\nticks = 5");

        assertThat(Outcome.of("run", file.toString()).out()).contains("from-the-file");
    }

    @ParameterizedTest
    @CsvSource({
        "run, #tour=2, not a scenario",
        "run, https://example.org/game.toml, never fetches",
        "gui, #tour=99, tour cannot be",
        "gui, #lesson=nothing, nothing",
        "gui, #play=chess, play cannot be",
        "gui, #scenario=ruber-band, Did you mean rubber-band"
    })
    void aLinkThatCannotBeUsedIsExitTwo(String command, String link, String reason) {
        Outcome outcome = Outcome.of(command, link);

        assertThat(outcome.code()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(outcome.err()).contains(reason).hasLineCount(1);
    }
}
