package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.cli.Outcome;
import synclab.runner.lesson.Lessons;

class LessonCommandTest {
    @Test
    void theAnswerIsKeptUntilAskedFor() {
        Outcome outcome = Outcome.of("lesson", "old-news");

        assertThat(outcome.code()).isZero();
        assertThat(outcome.out())
                .contains("  - Never", "synclab gui --lesson old-news", "synclab lesson old-news --answers")
                .doesNotContain("*", "Raise Latency", "is old news", "corrections");
        assertThat(Outcome.of("lesson", "old-news", "--answers").out())
                .contains("  * Never", "1. Raise Latency", "is old news");
    }

    @Test
    void theChoicesAreShuffledAlikeWithAndWithoutTheAnswers() {
        List<String> inFile = Lessons.builtIn("old-news").text(Locale.ENGLISH).choices();
        List<String> asked = choicesIn(Outcome.of("lesson", "old-news"));

        assertThat(asked).containsExactlyInAnyOrderElementsOf(inFile).isNotEqualTo(inFile);
        assertThat(choicesIn(Outcome.of("lesson", "old-news", "--answers"))).isEqualTo(asked);
        assertThat(choicesIn(Outcome.of("lesson", "old-news", "--lang", "zh")).indexOf("从不校正"))
                .isEqualTo(asked.indexOf("Never"));
    }

    @Test
    void aLessonWithAFalseClaimFails(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.toml"), """
                scenario = "rubber-band"
                answer = 1
                claims = ["start.corrections == 20", "start.max_correction > 30"]
                [en]
                title = "Mine"
                question = "How far?"
                choices = ["Near", "Far"]
                try = "Watch."
                why = "It is {start.max_correction:cells} cells."
                """);
        Outcome outcome = Outcome.of("lesson", file.toString());

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.out()).containsPattern("FAILED .* 30 > 30");
        assertThat(Outcome.of("lesson", file.toString(), "--answers").out())
                .contains("It is 0.03 cells.")
                .containsPattern("ok +start.corrections");
    }

    /** The quoted line was reworded, its class was deleted, or the line has since been repeated. */
    @ParameterizedTest
    @CsvSource({
        "source, core/Rules.java, public World oldStep(",
        "source, net/Deleted.java, public World step(",
        "SOURCE, core/Rules.java, insideWalls("
    })
    void aLostExcerptGetsANoteAndTheLessonStillPasses(String table, String file, String from, @TempDir Path folder)
            throws IOException {
        Outcome lost = lessonWith(folder, sourceTable(table, file, from));

        assertThat(lost.code()).isZero();
        assertThat(lost.err()).hasLineCount(1).contains("[source]", "without its excerpt");
        assertThat(lost.out()).isEqualTo(lessonWith(folder, "").out());
    }

    @Test
    void thereIsNoNoteIfTheExcerptIsFoundOrNoneIsQuoted(@TempDir Path folder) throws IOException {
        Outcome moved = lessonWith(folder, sourceTable("source", "core/old/Rules.java", "public World step("));

        assertThat(moved.out()).contains("core/Rules.java:");
        assertThat(moved.err()).isEmpty();
        assertThat(lessonWith(folder, "").err()).isEmpty();
        assertThat(Outcome.of("lesson", "old-news").err()).isEmpty();
    }

    private static List<String> choicesIn(Outcome outcome) {
        return outcome.out()
                .lines()
                .filter(line -> line.matches("  [-*] .*"))
                .map(line -> line.substring(4))
                .toList();
    }

    private static String sourceTable(String table, String file, String from) {
        return "[%s]\nfile = '%s'\nfrom = '%s'\nlines = 2\n".formatted(table, file, from);
    }

    private static Outcome lessonWith(Path folder, String sourceTable) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.toml"), """
                scenario = "rubber-band"
                answer = 1
                [en]
                title = "Mine"
                question = "How far?"
                choices = ["Near", "Far"]
                try = "Watch."
                why = "See the source."
                """ + sourceTable);
        return Outcome.of("lesson", file.toString(), "--answers");
    }
}
