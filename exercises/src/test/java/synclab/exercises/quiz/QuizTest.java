package synclab.exercises.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.labs.Labs;

/** Works each question as a student would, from its text alone, and holds that against what the engine did. */
class QuizTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void theTextIsEnoughToFindTheEnginesAnswer(int lab) {
        List<Question> questions = Quiz.set(List.of(lab), 11, 40);

        assertThat(questions)
                .allSatisfy(question ->
                        assertThat(question.answer()).as(question.text()).isEqualTo(byHand(question)));
        assertThat(questions.stream().map(Question::answer).distinct()).hasSizeGreaterThan(3);
    }

    @Test
    void aSeedRepeatsItsQuestions() {
        assertThat(Quiz.set(Quiz.labs(), 3, 5))
                .isEqualTo(Quiz.set(Quiz.labs(), 3, 5))
                .isNotEqualTo(Quiz.set(Quiz.labs(), 4, 5));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void soIsThatOfAnExamQuestion(int lab) {
        for (int sheet = 0; sheet < 10; sheet++) {
            Question question = examQuestion(lab, sheet);

            assertThat(question.answer()).as(question.text()).isEqualTo(byHand(question));
        }
    }

    /** A sheet that an earlier release printed must still lead to its own key. */
    @Test
    void aSeedGivesTheAnswersThatItGaveInTheFirstRelease() {
        assertThat(Quiz.set(Quiz.labs(), 12, 10))
                .extracting(Question::answer)
                .containsExactly(4L, 8800L, 1960L, 3L, 4240L, 2L, 8300L, 5900L, 1L, 3000L);
    }

    static Question examQuestion(int lab, int sheet) {
        return LabInternals.definitionOf(Labs.named("" + lab))
                .question()
                .orElseThrow()
                .askInExam(lab, new Luck(sheet, "difficulty"), new Luck(sheet, "numbers"));
    }

    static long byHand(Question question) {
        int[] n = Pattern.compile("-?\\d+")
                .matcher(question.text())
                .results()
                .mapToInt(match -> Integer.parseInt(match.group()))
                .toArray();
        return switch (question.lab()) {
            // Latency less delay, once in every delay + 1 frames.
            case 2 -> (long) (n[1] / n[0] - n[2]) * (n[6] / (n[2] + 1));
            case 3 -> {
                String pending = question.text()
                        .replaceFirst(".* are ([RLS ]+),.*", "$1")
                        .replace(" ", "")
                        .substring(n[5]);
                yield n[6]
                        + pending.chars()
                                .map(key -> key == 'R' ? n[0] : key == 'L' ? n[1] : 0)
                                .sum();
            }
            case 4 -> n[5] + (n[6] - n[5]) * (n[8] - n[0] - n[1] - n[2]) / (n[3] - n[2]);
            // An exam asks about several changes of key.
            case 5 -> (long) (n[1] / n[0] - n[2]) * (question.text().contains("in all") ? n[4] : 1);
            default -> n[4] - n[0] * Math.min(2 * n[2] + n[3], n[5]) / n[1];
        };
    }
}
