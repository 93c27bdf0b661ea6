package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Outcome;

class LessonCommandTest {
    @Test
    void theAnswerIsKeptUntilAskedFor() {
        Outcome outcome = Outcome.of("lesson", "old-news");

        assertThat(outcome.code()).isZero();
        assertThat(outcome.out())
                .contains("  - Never", "synclab gui --lesson old-news", "synclab lesson old-news --answers")
                .doesNotContain("*", "Raise Latency", "is old news", "corrections");
        assertThat(Outcome.of("lesson", "old-news", "--answers").out()).contains("  * Never", "is old news");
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
}
