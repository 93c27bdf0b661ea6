package synclab.cli.internal.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Outcome;

class ExamCommandTest {
    @TempDir
    Path folder;

    @Test
    void anExamNeedsASecret() {
        assertThat(Outcome.of("course", "exam", folder.resolve("final").toString(), "--sheets", "2")
                        .err())
                .contains("secret", "course init");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aNewStudentChangesNobodyElsesSheetButANewNameDoes() throws IOException {
        List<String> key = keyOf("final", "bo,Bo\n");
        assertThat(key.get(1)).matches("bo,Bo(,\\d+){5}");
        assertThat(keyOf("final", "ada,Ada\nbo,Bo\n")).hasSize(3).containsAll(key);
        assertThat(keyOf("resit", "bo,Bo\n")).isNotEqualTo(key);
        assertThat(folder.resolve("final/sheets.html"))
                .content()
                .contains("Ada (ada)")
                .doesNotContain("correct horse");
    }

    private List<String> keyOf(String exam, String rows) throws IOException {
        Path course = Files.writeString(
                folder.resolve("course.toml"), "secret = \"correct horse\"\n[[lab]]\nlab = 1\n[[lab]]\nlab = 3\n");
        Path roster = Files.writeString(folder.resolve("class.csv"), "id,name\n" + rows);
        Path out = folder.resolve(exam);
        assertThat(Outcome.of(
                                "course",
                                "exam",
                                out.toString(),
                                "--course",
                                course.toString(),
                                "--roster",
                                roster.toString())
                        .code())
                .isZero();
        return Files.readAllLines(out.resolve("key.csv"));
    }
}
