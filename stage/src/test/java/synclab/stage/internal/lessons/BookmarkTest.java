package synclab.stage.internal.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.lesson.Lesson;
import synclab.stage.internal.progress.StudentProgress;

class BookmarkTest {
    private static final String NAME = "old-news";
    private static final LessonLink WHY = LessonLink.toWhy(NAME, "far");

    private final StudentProgress student = StudentProgress.inMemory();

    @Test
    void aLinkToTheExplanationAsksForAPredictionFirst() {
        assertThat(Bookmark.open(student, WHY).part()).isEqualTo(LessonProgress.Part.NONE);
        assertThat(student.isEmpty()).isTrue();
    }

    @Test
    void eachLessonKeepsItsOwnPredictionAndTicksUntilTheyAreForgotten() {
        LessonProgress first = predict(NAME, 1);
        first.checklist().tick(first.lesson().steps().get(1));
        Bookmark.save(first);
        predict("old-puck", 0);

        LessonProgress again = Bookmark.open(student, LessonLink.toTry(NAME));
        assertThat(again.part()).isEqualTo(LessonProgress.Part.TRY);
        assertThat(again.prediction()).hasValue(1);
        assertThat(again.checklist().remaining()).extracting(Lesson.Step::name).containsExactly("far", "wrong");

        student.forget();
        assertThat(Bookmark.open(student, LessonLink.toTry(NAME)).prediction()).isEmpty();
    }

    @Test
    void theQuestionIsAskedAnewOnlyOnceItsAnswerHasBeenRead() {
        predict(NAME, 1);
        assertThat(Bookmark.open(student, LessonLink.toQuestion(NAME)).prediction())
                .hasValue(1);

        Bookmark.save(Bookmark.open(student, WHY));
        LessonProgress anew = Bookmark.open(student, LessonLink.toQuestion(NAME));
        assertThat(anew.prediction()).isEmpty();
        assertThat(anew.earlierTries()).isEqualTo(1);
        assertThat(student.outcomeOfLesson(NAME)).isEqualTo(StudentProgress.LessonOutcome.PREDICTED_WRONG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,3,try", "0,-1,try", "99999999999,1,try", "nonsense"})
    void aDamagedBookmarkIsAsGoodAsNone(String text) {
        student.putBookmark(NAME, text);
        assertThat(Bookmark.open(student, WHY).prediction()).isEmpty();
    }

    private LessonProgress predict(String name, int choice) {
        LessonProgress progress = Bookmark.open(student, LessonLink.toQuestion(name));
        progress.predict(choice);
        Bookmark.save(progress);
        return progress;
    }
}
