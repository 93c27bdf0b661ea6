package synclab.exercises.quiz;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Measures how often two students would share a question or an answer, and works every question by hand. */
class QuestionSpreadCheck {
    private static final int DRAWS = 1000;

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void twoStudentsSeldomShareAnAnswer(int lab) {
        List<Question> questions = IntStream.range(0, DRAWS)
                .mapToObj(sheet -> QuizTest.examQuestion(lab, sheet))
                .toList();
        questions.forEach(
                question -> assertThat(question.answer()).as(question.text()).isEqualTo(QuizTest.byHand(question)));
        double sameAnswer = percentOfPairsAlike(questions, Question::answer);
        System.out.printf(
                "lab %d: of %d draws, %d questions and %d answers differ; %.3f%% of pairs share the question, %.2f%% the answer%n",
                lab,
                DRAWS,
                questions.stream().map(Question::text).distinct().count(),
                questions.stream().map(Question::answer).distinct().count(),
                percentOfPairsAlike(questions, Question::text),
                sameAnswer);
        assertThat(sameAnswer).isLessThan(3);
    }

    private static double percentOfPairsAlike(List<Question> questions, Function<Question, Object> part) {
        long alike = questions.stream().collect(groupingBy(part, counting())).values().stream()
                .mapToLong(count -> count * (count - 1))
                .sum();
        return 100.0 * alike / (DRAWS * (DRAWS - 1));
    }
}
