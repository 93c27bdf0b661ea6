package synclab.cli.internal.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Outcome;

class JUnitOptionTest {
    @TempDir
    Path folder;

    @Test
    void aRunsTimeIsItsVirtualTimeSoTheReportRepeats() throws IOException {
        Path first = folder.resolve("first.xml");
        Path second = folder.resolve("second.xml");

        long millis = Outcome.of("run", "duel", "--json", "--junit", first.toString())
                .json()
                .at("/metrics/duration_ms")
                .asLong();
        Outcome.of("run", "duel", "--junit", second.toString());

        assertThat(millis).isPositive();
        assertThat(first)
                .hasSameBinaryContentAs(second)
                .content()
                .contains(String.format(Locale.ROOT, "errors=\"0\" time=\"%.3f\"", millis / 1000.0));
    }

    @Test
    void aScenarioWithAMistakeGetsAFailedReport() throws IOException {
        Path scenario = Files.writeString(folder.resolve("a&b.toml"), "tciks = 5");
        Path xml = Files.writeString(folder.resolve("run.xml"), "an earlier pass");

        Outcome outcome = Outcome.of("run", scenario.toString(), "--junit", xml.toString());

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("Did you mean ticks?");
        assertThat(xml).content().contains("failures=\"1\"", "a&amp;b.toml", "Did you mean ticks?");
    }

    @Test
    void thatReportNeverReplacesWork() throws IOException {
        for (String name : new String[] {"mine.xml", "mine.toml"}) {
            Path scenario = Files.writeString(folder.resolve(name), "tciks = 5");

            assertThat(Outcome.of("run", scenario.toString(), "--junit", scenario.toString())
                            .err())
                    .contains("would be lost");
            assertThat(scenario).hasContent("tciks = 5");
        }
    }
}
