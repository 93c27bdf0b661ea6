package synclab.cli.internal.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.cli.Outcome;
import synclab.exercises.labs.Labs;

class GradebookFlagsTest {
    private static final String ROSTER = "id,Lab 12\nas1001,\nbs1002,\n";

    @TempDir
    Path folder;

    @BeforeEach
    void saveClass() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("class")).resolve("as1001.toml"),
                Labs.named("12").answer("solution").text());
        Files.writeString(folder.resolve("roster.csv"), ROSTER);
    }

    @Test
    void everyStudentGetsARowAndAnOldGradebookIsKept() throws IOException {
        Files.writeString(folder.resolve("import.csv"), "edited");

        Outcome outcome = grade("--roster @roster.csv --gradebook @import.csv --feedback @feedback");

        assertThat(outcome.code()).as(outcome.err()).isZero();
        assertThat(Files.readAllLines(folder.resolve("import.csv")))
                .containsExactly("id,Lab 12", "as1001,10", "bs1002,0");
        assertThat(folder.resolve("import.old-1.csv")).hasContent("edited");
        assertThat(Files.readAllLines(folder.resolve("marks.csv")))
                .endsWith("bs1002,0,10,0,,submitted nothing,bs1002,,");
        assertThat(folder.resolve("feedback").toFile().list()).containsExactly("as1001.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "--roster @roster.csv --gradebook @class/../roster.csv, would be lost",
        "--roster @marks.csv, would be lost",
        "--roster @roster.csv --gradebook @marks-mistakes.csv, overwrite each other",
        "--gradebook @import.csv, --roster",
        "--roster @roster.csv --column Total, --gradebook",
        "--roster @class, Name a CSV file",
        "--handed-in @roster.csv, due date"
    })
    void aMistakeInTheFlagsStopsItBeforeAnyGrading(String flags, String cause) {
        Outcome outcome = grade(flags);

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause).doesNotContain("Graded");
        assertThat(folder.resolve("roster.csv")).hasContent(ROSTER);
        assertThat(folder.resolve("marks.csv")).doesNotExist();
    }

    /** A word that starts with @ names a file in the test's folder. */
    private Outcome grade(String flags) {
        return Outcome.of(Stream.of(("course grade @class --labs 12 --csv @marks.csv " + flags).split(" ", -1))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new));
    }
}
