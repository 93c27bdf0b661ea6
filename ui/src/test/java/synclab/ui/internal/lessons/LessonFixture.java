package synclab.ui.internal.lessons;

import java.util.Comparator;
import java.util.List;
import javafx.scene.control.ListCell;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.ui.internal.painter.PictureView;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.window.DashboardFixture;

/** A window in which a student takes lessons. */
abstract class LessonFixture extends DashboardFixture {
    /** Makes a prediction, and leaves the lesson's run paused. */
    Lesson tryLesson(String name) {
        Lesson lesson = Lessons.builtIn(name);
        onFx(() -> view.beginLesson(lesson));
        settle();
        click("choice-1");
        click("lesson-try");
        onFx(view.playback()::pause);
        settle();
        return lesson;
    }

    /** The names of the steps that have a tick. */
    List<String> ticked(Lesson lesson) {
        settle();
        return lesson.steps().stream()
                .map(Lesson.Step::name)
                .filter(name -> text("step-" + name).equals("✓"))
                .toList();
    }

    void showWhy() {
        click("lesson-why");
        waitUntil(() -> view.scene().lookup("#why") != null);
        settle();
    }

    /** The words in one panel of the stage's first row. */
    String onStage(String panel) {
        PictureView row = (PictureView) node("row-0-picture");
        return String.join(" ", read(row::picture).panel(panel).orElseThrow().texts());
    }

    /** Clicks the first event of a kind in the list of Details. */
    void chooseInList(Incident.Kind kind) {
        click(read(() -> view.scene().lookup("#events").lookupAll(".list-cell").stream()
                .filter(cell -> cell.isVisible()
                        && ((ListCell<?>) cell).getItem() instanceof Incident incident
                        && incident.kind() == kind)
                .min(Comparator.comparingInt(cell -> ((ListCell<?>) cell).getIndex()))
                .orElseThrow()));
    }

    void watchToTheEnd() {
        onFx(() -> view.playback().pauseAt(view.playback().end().get()));
        settle();
    }
}
