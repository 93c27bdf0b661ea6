package synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as users of format 1 stored them. They are never edited: a new format gets a folder of its own. */
class StoredFilesTest {
    private static final Path STORED = Path.of("src/test/resources/stored/format-1");

    @TempDir
    Path folder;

    @Test
    void aScenarioMeetsItsExpectationsOnEveryEngine() {
        assertThat(passing("compare", stored("every-table.toml"))).containsPattern("verdict +PASS +PASS +PASS");
    }

    /** The game has 80 inputs and a delay of 3, and its hashes cover moves, shots, coins, units and a leaver. */
    @Test
    void aReplayGivesItsRecordedHashes() {
        assertThat(passing("replay", stored("game.replay"))).contains("83 frames give the recorded hashes");
    }

    @Test
    void aLessonHoldsItsClaim() {
        assertThat(passing("lesson", stored("lesson.toml"), "--answers")).contains("20 == 20");
    }

    @Test
    void aSolvedWorkspaceKeepsItsProgressAndItsMarks() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(STORED.resolve("workspace.zip"));
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path file = folder.resolve(entry.toString().substring(1));
                Files.createDirectories(file.getParent());
                Files.copy(entry, file);
            }
        }

        assertThat(passing("lab", "list", "--dir", folder.toString())).contains("All done");
        assertThat(passing("lab", "hint", "3", "--dir", folder.toString())).contains("Hint 2 of 3");
        assertThat(passing("lab", "check", "--dir", folder.toString())).contains("120 of 120");
    }

    @Test
    void aCourseWithALabFolderOfEachKindGivesItsSolutionsFullMarks() {
        passing("course", "solutions", folder.toString(), "--course", stored("course/course.toml"), "--labs", "17,18");
        // Of the code lab's 10 marks, 2 are for a hidden check.
        assertThat(passing("lab", "check", "--dir", folder.toString())).contains("Total: 18 of 18");
    }

    private static String stored(String name) {
        return STORED.resolve(name).toString();
    }

    private static String passing(String... args) {
        Outcome outcome = Outcome.of(args);
        assertThat(outcome.code()).as(outcome.out() + outcome.err()).isZero();
        return outcome.out();
    }
}
