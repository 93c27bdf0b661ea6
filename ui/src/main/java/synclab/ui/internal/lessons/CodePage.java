package synclab.ui.internal.lessons;

import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.lesson.Excerpt;
import synclab.runner.lesson.Lesson;
import synclab.stage.internal.lessons.LessonWords;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;

/** The engine code that a lesson quotes. It has a page of its own, since its lines are too long for a side panel. */
final class CodePage extends StackPane {
    CodePage(Lesson lesson) {
        Excerpt excerpt = lesson.source().orElseThrow();
        Label code = Widgets.styled(Widgets.prose(LessonWords.listing(excerpt)), "code");
        code.setId("source");
        code.setMaxWidth(Double.MAX_VALUE);
        Label file = Widgets.styled(new Label(excerpt.file()), "heading");
        getChildren().add(Pages.scrolling(Widgets.styled(new VBox(file, code), "excerpt")));
    }
}
