package synclab.exercises.labs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Report;

/** What students are told about some of the known answers. {@code SeedsCheck} marks them all. */
class KnownAnswersTest {
    private static final Grader GRADER = Grader.forOwnAnswers();

    @AfterAll
    static void endTheChildren() {
        GRADER.close();
    }

    @ParameterizedTest
    @CsvSource({"1, right-sort-in-place", "5, right-repairs-in-receive"})
    void anUnusualRightAnswerEarnsEverything(String lab, String answer) {
        assertThat(grade(lab, answer).failures()).isEmpty();
    }

    /** The first three each give one wrong answer that another well-known mistake would give too. */
    @ParameterizedTest
    @CsvSource({
        "5, wrong-newest-key-always, newest-key",
        "6, wrong-half-round-trip, half-trip",
        "10, wrong-zero-sentinel, zero-for-never",
        "3, wrong-reverse-replay, replays-backwards"
    })
    void theCauseThatIsNamedIsTheRealOne(String lab, String answer, String mistake) {
        assertThat(grade(lab, answer).failures().get(0).mistake()).isEqualTo(mistake);
    }

    /** At the first wrong answer it has 33 inputs to replay and replays the last 32, as "skips-pending" would. */
    @Test
    void aCauseThatFitsOneAnswerButNotTheRestIsNotNamed() {
        Failure failure = grade("3", "wrong-caps-32-pending").failures().get(0);

        assertThat(failure.mistake()).isEqualTo("wrong-replay");
        assertThat(failure.cause()).startsWith("Rule 3: ").endsWith("replay inputs 1 to 33, in order.");
    }

    /** With two players it takes one input, one that lands in the same slot, and a question. */
    @Test
    void aFailureIsShrunkToTheCallsThatItNeeds() {
        assertThat(grade("2", "wrong-ring-64").failures().get(0).calls())
                .hasSize(4)
                .startsWith("new MyFrameGate(2)")
                .last()
                .asString()
                .startsWith("nextFrame() -> [");
    }

    /** The routes are closed, so at the end the client's errors of 10 a move have cancelled out. */
    @Test
    void aDesignThatNeverCorrectsItsClientsIsOutOfSync() {
        Report report = grade("12", "wrong-no-reconciliation");

        assertThat(report.score()).isZero();
        assertThat(report.failures().get(0).expected()).contains("half way");
    }

    private static Report grade(String lab, String name) {
        KnownAnswer answer = KnownAnswer.of(Labs.named(lab), name);
        return GRADER.grade(answer.lab(), List.of(answer.source()), Labs.PUBLIC_SEED);
    }
}
