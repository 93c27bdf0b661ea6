package synclab.exercises.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.grading.Report;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;

/** The whole course is checked by "synclab course selfcheck", which CI runs. This makes sure that it can fail. */
class SelfcheckTest {
    private final Lab lab = Labs.named("gate");

    @Test
    void aLabsOwnAnswersPassIt() {
        assertThat(Selfcheck.run(List.of(lab), List.of(5L), finding -> {}))
                .hasSize(6)
                .allMatch(Selfcheck.Finding::ok);
    }

    @Test
    void aStarterMustEarnNothing() {
        assertThat(Selfcheck.judge("starter", failing("waits", "stays-shut")).ok())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"compile-error, false", "wrong-shape, false", "unreadable, false", "exception, true", "stays-shut, true"
    })
    void aStarterThatEarnsNothingPassesOnlyIfItRan(String mistake, boolean ran) {
        Report report = Report.failingAll(lab, 1, Failure.of(mistake, "", "", ""));

        assertThat(Selfcheck.judge("starter", report).ok()).isEqualTo(ran);
    }

    @Test
    void aSolutionMustPassEverything() {
        assertThat(Selfcheck.judge("second-solution", failing("bad-link", "guesses"))
                        .ok())
                .isFalse();
    }

    @Test
    void aWrongAnswerMustFailItsOwnCheckWithItsOwnDiagnosis() {
        assertThat(Selfcheck.judge("guesses", failing("waits", "guesses")).ok()).isTrue();
        assertThat(Selfcheck.judge("guesses", failing("early", "guesses")).ok()).isFalse();
        assertThat(Selfcheck.judge("guesses", failing("early", "guesses")).detail())
                .isEqualTo("8 of 10; fails early as guesses; should fail waits as guesses");
        assertThat(Selfcheck.judge("guesses", failing("waits", "exception")).ok())
                .isFalse();
    }

    private Report failing(String check, String mistake) {
        return new Report(
                lab,
                1,
                lab.criteria().stream()
                        .map(each -> new Mark(
                                each,
                                Optional.of(Failure.of(mistake, "", "", ""))
                                        .filter(unused -> each.name().equals(check)),
                                ""))
                        .toList());
    }
}
