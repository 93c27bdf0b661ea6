package synclab.ui.internal.lessons;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.runner.lesson.Lesson;
import synclab.ui.internal.controls.SettingControl;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.words.Messages;

/** Takes the place of the settings in a lesson: what to try, and only the controls for it. */
final class LessonPanel extends VBox {
    LessonPanel(LessonGuide guide, List<SettingControl<?>> controls) {
        Lesson.Text text = guide.progress.text();
        String predicted = text.choices().get(guide.progress.prediction().orElseThrow());
        VBox content = Widgets.styled(
                new VBox(
                        Widgets.heading("lesson.step.try"),
                        Widgets.styled(Widgets.prose(text.title()), "card-title"),
                        Widgets.styled(Widgets.prose(text.experiment()), "instruction")),
                "controls");
        if (Styling.look().projector()) {
            content.getChildren().add(Widgets.hint(Messages.get("lesson.results")));
        }
        content.getChildren().addAll(controls);
        content.getChildren()
                .addAll(
                        Widgets.heading("lesson.question"),
                        Widgets.prose(text.question()),
                        Widgets.styled(Widgets.prose(Messages.get("lesson.predicted", predicted)), "name"));

        Button why = Widgets.styled(Widgets.button("lesson.why", guide::explain), Styles.ACCENT);
        why.setMaxWidth(Double.MAX_VALUE);
        HBox buttons = new HBox(
                Widgets.growing(why),
                Widgets.button("lesson.reset", () -> guide.tryRun(Lesson.START)),
                Widgets.button("lesson.leave", guide::leave));
        getStyleClass().addAll("side", "lesson-panel");
        getChildren().addAll(Widgets.growing(Pages.scrolling(content)), Widgets.styled(buttons, "row", "footer"));
    }
}
