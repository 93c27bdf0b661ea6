package synclab.exercises.internal.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.exercises.labs.Labs;
import synclab.exercises.quiz.Question;

class ExamTest {
    private static final String SECRET = "correct horse";
    private static final Examinee ADA = new Examinee("ada", "<b>Ada</b> 李");
    private static final Examinee BO = new Examinee("bo", "=Bo");

    @Test
    void aSheetDependsOnTheSecretTheNameAndItsOwnStudentAlone() {
        List<Question> ada = questions(SECRET, "midterm", ADA);
        assertThat(exam(SECRET, "Midterm")
                        .sheetsFor(List.of(BO, new Examinee("ADA", "")))
                        .get(1)
                        .questions())
                .isEqualTo(ada);
        assertThat(questions(SECRET, "resit", ADA)).doesNotContainAnyElementsOf(ada);
        assertThat(questions("another secret", "midterm", ADA)).doesNotContainAnyElementsOf(ada);
        assertThat(questions(SECRET, "midterm", BO))
                .doesNotContainAnyElementsOf(ada)
                .extracting(Question::lab)
                .containsExactly(2, 3, 4, 5, 6);
    }

    @Test
    void theCapOnARewindMattersOnEverySheetOrOnNone() {
        assertThat(Exam.on(List.of(Labs.named("6")), 1, SECRET, "midterm").sheetsFor(Examinee.numbered(8)).stream()
                        .map(sheet -> sheet.questions().get(0).working().contains("over the cap"))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aRepeatedIdIsRefused() {
        assertThatThrownBy(() -> exam(SECRET, "midterm").sheetsFor(List.of(BO, BO)))
                .hasMessageContaining("bo is listed twice");
    }

    @Test
    void onlyTheKeyHasTheAnswers(@TempDir Path folder) throws IOException {
        Question question = new Question(2, "How many?", 98765, "By counting.");
        ExamFiles files =
                new ExamFiles("midterm", List.of(new Sheet(ADA, List.of(question)), new Sheet(BO, List.of(question))));
        files.writeSheets(folder.resolve("sheets"));
        files.writeKey(folder.resolve("key"));
        files.writeAnswers(folder.resolve("csv"));
        assertThat(Files.readString(folder.resolve("sheets")))
                .contains("How many?", "&lt;b&gt;Ada&lt;/b&gt; 李")
                .doesNotContain("98765", "By counting");
        assertThat(Files.readString(folder.resolve("key"))).contains("98765", "By counting");
        assertThat(Files.readString(folder.resolve("csv"))).contains("bo,'=Bo,98765");
    }

    private static List<Question> questions(String secret, String name, Examinee examinee) {
        return exam(secret, name).sheetsFor(List.of(examinee)).get(0).questions();
    }

    private static Exam exam(String secret, String name) {
        return Exam.on(Labs.all(), 5, secret, name);
    }
}
