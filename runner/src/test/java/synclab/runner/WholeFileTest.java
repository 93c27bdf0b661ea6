package synclab.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.runner.scenario.BadInput;

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void theOldTextStaysUntilTheNewIsWholeAndInUtf8() throws IOException {
        Path file = Files.writeString(folder.resolve("out.txt"), "old and longer");

        WholeFile.writeText(file, out -> {
            out.write("新");
            out.flush();
            assertThat(file).hasContent("old and longer");
        });

        assertThat(file).hasBinaryContent("新".getBytes(UTF_8));
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void aFullDiskLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("out.txt"), "old");

        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left");
                }))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("out.txt", "No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void aFaultWhileWritingIsPassedOnAndCreatesNoFile() {
        assertThatThrownBy(() -> WholeFile.write(folder.resolve("out.txt"), out -> {
                    out.write(1);
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void ofTwoWritersAtOnceTheLastToFinishGivesTheWholeFile() {
        Path file = folder.resolve("out.txt");

        WholeFile.writeText(file, out -> {
            out.write("the first ");
            out.flush();
            WholeFile.writeText(file, other -> other.write("the second writer's, which is longer"));
            out.write("writer's");
        });

        assertThat(file).hasContent("the first writer's");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void whatCannotTakeItsNameIsKeptUnderAFreeOne() throws IOException {
        Path file = folder.resolve("out.txt");
        Path earlier = Files.writeString(folder.resolve("out.new-1.txt"), "earlier");

        assertThatThrownBy(() -> WholeFile.writeText(file, out -> {
                    out.write("new");
                    Files.createDirectory(file);
                }))
                .isInstanceOf(BadInput.class)
                .hasMessageEndingWith("The new version is in " + folder.resolve("out.new-2.txt") + ".");
        assertThat(folder.resolve("out.new-2.txt")).hasContent("new");
        assertThat(earlier).hasContent("earlier");
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"'', this is a folder", "missing/out.txt, does not exist"})
    void aPathThatCannotBeAFileIsRefusedWithTheReason(String path, String reason) {
        assertThatThrownBy(() -> WholeFile.write(folder.resolve(path), out -> out.write(1)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStillPointsAtTheRewrittenFile() throws IOException {
        Path file = Files.writeString(folder.resolve("out.txt"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), file);

        WholeFile.writeText(link, out -> out.write("new"));

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
    }
}
