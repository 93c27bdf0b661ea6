package synclab.ui.internal.lessons;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.runner.lesson.Lesson;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.lessons.LessonWords;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.controls.SettingControl;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Styling;

/** Stands beside a lesson's run: what to try, and only the controls for it. */
final class TryPanel extends VBox {
    TryPanel(LessonGuide guide, List<SettingControl<?>> controls) {
        LessonProgress progress = guide.progress;
        Lesson lesson = progress.lesson();
        Lesson.Text text = progress.text();
        Label introduction = Widgets.prose(text.experiment());
        VBox words = Widgets.styled(
                new VBox(
                        Widgets.heading("lesson.step.try"),
                        Widgets.styled(Widgets.prose(text.title()), "card-title"),
                        lesson.steps().isEmpty() ? Widgets.styled(introduction, "instruction") : introduction),
                "controls");
        StepList steps = new StepList(lesson.steps());
        if (!lesson.steps().isEmpty()) {
            words.getChildren().add(steps);
        }
        if (Styling.look().projector() && !lesson.presentation().onStage()) {
            words.getChildren().add(Widgets.hint(Messages.get("lesson.results")));
        }
        FigureList figures = new FigureList(lesson.presentation().figures());
        words.getChildren().addAll(controls);
        words.getChildren()
                .addAll(
                        figures,
                        Widgets.heading("lesson.question"),
                        Widgets.prose(text.question()),
                        Widgets.styled(Widgets.prose(LessonWords.prediction(progress)), "name"));

        Button why = Widgets.button("lesson.why", guide::explain);
        why.setMaxWidth(Double.MAX_VALUE);
        HBox buttons = new HBox(
                Widgets.growing(why),
                Widgets.button("lesson.reset", () -> guide.showRun(Lesson.START)),
                Widgets.button("lesson.leave", guide::leave));
        getChildren().addAll(Widgets.growing(Pages.scrolling(words)), Widgets.styled(buttons, "row", "footer"));

        guide.watcher.onChange(() -> {
            steps.show(progress.checklist());
            guide.watcher.result().ifPresent(figures::show);
            // The button always works, but draws the eye only once there is nothing left to try.
            why.getStyleClass().remove(Styles.ACCENT);
            if (progress.checklist().remaining().isEmpty()) {
                why.getStyleClass().add(Styles.ACCENT);
            }
        });
    }
}
