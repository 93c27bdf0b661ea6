package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Outcome;

class TraceFlagTest {
    @TempDir
    Path folder;

    @Test
    void aTraceHoldsTheEventsAndLeavesTheResultAsItWas() throws IOException {
        Path trace = folder.resolve("my trace.jsonl");

        Outcome outcome = Outcome.of("run", "rubber-band", "--json", "--trace", trace.toString());

        assertThat(outcome).isEqualTo(Outcome.of("run", "rubber-band", "--json"));
        assertThat(Files.readAllLines(trace))
                .filteredOn(line -> line.contains("\"correction\""))
                .hasSize(20);
    }

    @Test
    void aFailedRunStillWritesItsTraceEvenWhenVerbose() {
        Path trace = folder.resolve("trace.jsonl");

        Outcome outcome = Outcome.of("run", "rubber-band", "--engine", "lockstep", "-v", "--trace", trace.toString());

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(trace).content().contains("\"desync\"").endsWith("}\n");
    }

    @Test
    void badInputLeavesAnOlderTraceAlone() throws IOException {
        Path trace = Files.writeString(folder.resolve("trace.jsonl"), "old");

        assertThat(Outcome.of("run", "rubber-band", "--set", "ticks=0", "--trace", trace.toString())
                        .code())
                .isEqualTo(2);
        assertThat(trace).hasContent("old");
    }

    @Test
    void aTraceNeverReplacesItsOwnScenario() throws IOException {
        Path file = Files.writeString(folder.resolve("lab.toml"), "ticks = 5");

        Outcome outcome = Outcome.of("run", file.toString(), "--trace", folder + "/./lab.toml");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(file).hasContent("ticks = 5");
    }

    @Test
    void aMissingFolderIsReportedInPlaceOfAResult() {
        Outcome outcome = Outcome.of("run", "rubber-band", "--trace", folder + "/missing/trace.jsonl");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("trace.jsonl", "does not exist").hasLineCount(1);
    }
}
