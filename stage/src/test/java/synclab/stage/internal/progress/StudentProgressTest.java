package synclab.stage.internal.progress;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import synclab.stage.internal.progress.StudentProgress.LessonOutcome;

class StudentProgressTest {
    private final ProgressStore store = ProgressStore.inMemory();
    private final StudentProgress progress = new StudentProgress(store);

    @Test
    void theTourIsOfferedUntilItIsDeclined() {
        assertThat(progress.isTourOffered()).isTrue();
        progress.declineTour();
        assertThat(progress.isTourOffered()).isFalse();
        assertThat(progress.hasBegunTour()).isFalse();
    }

    @Test
    void aFinishedStepEndsTheOfferAndIsKnownAtTheNextStart() {
        progress.finishTourStep("input-delay");
        progress.finishTourStep("server");

        StudentProgress nextStart = new StudentProgress(store);
        assertThat(nextStart.isTourOffered()).isFalse();
        assertThat(nextStart.hasFinishedTourStep("input-delay")).isTrue();
        assertThat(nextStart.hasFinishedTourStep("server")).isTrue();
        assertThat(nextStart.hasFinishedTourStep("delay")).isFalse();
    }

    @Test
    void onlyTheFirstPredictionOfALessonCounts() {
        progress.finishLesson("moba", false);
        progress.finishLesson("moba", true);
        progress.finishLesson("old-news", true);

        assertThat(progress.outcomeOfLesson("moba")).isEqualTo(LessonOutcome.PREDICTED_WRONG);
        assertThat(progress.outcomeOfLesson("old-news")).isEqualTo(LessonOutcome.PREDICTED_RIGHT);
        assertThat(progress.outcomeOfLesson("fast-tcp")).isEqualTo(LessonOutcome.NOT_FINISHED);
    }

    @Test
    void forgettingMakesANewStudent() {
        progress.declineTour();
        progress.finishTourStep("server");
        progress.finishLesson("moba", false);
        progress.finishLesson("old-news", true);
        assertThat(progress.isEmpty()).isFalse();

        progress.forget();

        assertThat(progress.isEmpty()).isTrue();
        assertThat(progress.isTourOffered()).isTrue();
        assertThat(progress.outcomeOfLesson("moba")).isEqualTo(LessonOutcome.NOT_FINISHED);
        assertThat(progress.outcomeOfLesson("old-news")).isEqualTo(LessonOutcome.NOT_FINISHED);
    }
}
