package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Outcome;

class ResultNotesTest {
    @Test
    void aNoteIsShownOnceInEveryReportAndFailsNothing(@TempDir Path folder) throws IOException {
        String toml = "ticks = 5\nworld.collisions = true\nplayer = [{start = [1, 1]}, {start = [1, 1]}]";
        String file = Files.writeString(folder.resolve("overlap.toml"), toml).toString();
        String note = "players 1 and 2 start overlapping";

        assertThat(Outcome.of("run", file).out()).startsWith("PASS").containsOnlyOnce(note);
        assertThat(Outcome.of("compare", file).out()).containsOnlyOnce(note);
        assertThat(Outcome.of("run", file, "--json").json().at("/notes/0").asText())
                .startsWith(note);
    }
}
