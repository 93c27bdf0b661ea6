package synclab.ui.internal.lessons;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.BadInput;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.words.Messages;
import synclab.ui.internal.words.Refusals;

/** The built-in lessons in teaching order, each with how it went, and a way to open one from a file. */
public final class LessonList extends VBox {
    /** Reading a lesson checks every scenario in it, so it is done once. */
    private static final List<Lesson> BUILT_IN =
            Lessons.builtInNames().stream().map(Lessons::builtIn).toList();

    public LessonList(LessonGuide guide, FileDialogs dialogs, Banner banner) {
        List<Node> cards =
                BUILT_IN.stream().<Node>map(lesson -> card(lesson, guide)).toList();
        VBox rows = new VBox(8);
        for (int first = 0; first < cards.size(); first += 2) {
            GridPane row = Widgets.evenColumns(cards.subList(first, Math.min(first + 2, cards.size())));
            row.setMinHeight(USE_PREF_SIZE);
            rows.getChildren().add(row);
        }
        Button open = Widgets.button(
                "lesson.open",
                () -> dialogs.chooseToOpen(FileDialogs.FileType.LESSON).ifPresent(file -> {
                    try {
                        guide.begin(Lessons.read(file));
                    } catch (BadInput e) {
                        banner.showError(Refusals.explain(e));
                    }
                }));
        setSpacing(10);
        getChildren()
                .addAll(Widgets.prose(Messages.get("lessons.about")), Widgets.growing(Pages.scrolling(rows)), open);
    }

    private static Button card(Lesson lesson, LessonGuide guide) {
        Lesson.Text text = lesson.text(Messages.locale());
        Label title = Widgets.styled(new Label((BUILT_IN.indexOf(lesson) + 1) + ". " + text.title()), "card-title");
        Label outcome = Widgets.rigid(new Label());
        outcome.setId("outcome-" + lesson.name());
        guide.progress
                .outcomeOf(lesson.name())
                .ifPresent(right -> (right ? StatusTone.GOOD : StatusTone.WARNING)
                        .show(outcome, Messages.get(right ? "lesson.right" : "lesson.done")));
        Label question = Widgets.styled(new Label(text.question()), Styles.TEXT_MUTED);
        question.setWrapText(true);
        VBox words = new VBox(3, Widgets.spread(title, outcome), question);
        Button card = Widgets.styled(new Button("", words), "lesson-card");
        card.setId("lesson-" + lesson.name());
        card.setAccessibleText(title.getText() + " " + outcome.getText());
        card.setMinWidth(0);
        card.setMaxWidth(Double.MAX_VALUE);
        words.prefWidthProperty().bind(card.widthProperty().subtract(28));
        words.setPrefHeight(70);
        card.setOnAction(event -> guide.begin(lesson));
        return card;
    }
}
