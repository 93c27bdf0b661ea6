package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Outcome;

class ReplayCommandTest {
    @TempDir
    Path folder;

    @Test
    void aRecordedGamePassesAnEditedOneFailsAndAnythingElseIsBadInput() throws IOException {
        Path file = folder.resolve("game.replay");
        assertThat(Outcome.of("run", "classic-lockstep", "--replay", file.toString())
                        .code())
                .isZero();
        assertVerdict(file, 0, "PASS  8 frames");

        Files.writeString(file, Files.readString(file).replace("RRDDRDRS", "RDRDRDRS"));
        assertVerdict(file, 1, "between frames 1 and 8");

        Files.writeString(file, "ticks = 8\n");
        assertVerdict(file, 2, "not a replay");
        assertVerdict(folder, 2, "Name a replay file");
        assertVerdict(folder.resolve("missing"), 2, "does not exist");
    }

    @Test
    void aRunThatCannotBeRecordedLeavesTheFileAsItWas() throws IOException {
        Path file = Files.writeString(folder.resolve("game.replay"), "precious");
        assertThat(Outcome.of("run", "rubber-band", "--replay", file.toString()).code())
                .isEqualTo(2);
        assertThat(Outcome.of("run", "rollback", "--replay", file.toString(), "--trace", file.toString())
                        .err())
                .contains("overwrite each other");
        assertThat(file).hasContent("precious");
    }

    private static void assertVerdict(Path file, int code, String text) {
        Outcome outcome = Outcome.of("replay", file.toString());
        assertThat(outcome.code()).isEqualTo(code);
        assertThat(code == 2 ? outcome.err() : outcome.out()).contains(text);
    }
}
