package synclab.ui.internal.lessons;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.lessons.BuiltInLessons;
import synclab.stage.internal.lessons.LessonCard;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.progress.StudentProgress;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;

/** The built-in lessons in teaching order, each with how it went, and a way to open one from a file. */
public final class LessonList extends VBox {
    private final LessonGuide guide;
    private final Runnable onForgotten;
    private final VBox rows = new VBox(8);
    private final HBox tourPointer;
    private final Button forget = Widgets.button("lessons.forget", this::forget);

    public LessonList(
            LessonGuide guide, FileDialogs dialogs, Banner banner, Optional<Runnable> startTour, Runnable onForgotten) {
        this.onForgotten = onForgotten;
        this.guide = guide;
        tourPointer = Widgets.styled(new HBox(Widgets.prose(Messages.get("lessons.tourFirst"))), "row", "instruction");
        tourPointer.setId("tour-pointer");
        tourPointer.managedProperty().bind(tourPointer.visibleProperty());
        startTour.ifPresent(start ->
                tourPointer.getChildren().add(Widgets.styled(Widgets.button("lessons.tour", start), Styles.ACCENT)));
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
                .addAll(
                        Widgets.prose(Messages.get("lessons.about")),
                        tourPointer,
                        Widgets.growing(Pages.scrolling(rows)),
                        Widgets.spread(open, forget));
        showProgress();
    }

    private void forget() {
        guide.leave();
        guide.progress.forget();
        onForgotten.run();
        showProgress();
    }

    private void showProgress() {
        StudentProgress student = guide.progress.student();
        tourPointer.setVisible(!student.hasBegunTour());
        forget.setDisable(student.isEmpty());
        List<Node> cards = BuiltInLessons.NAMES.stream().<Node>map(this::card).toList();
        rows.getChildren().clear();
        for (int first = 0; first < cards.size(); first += 2) {
            GridPane row = Widgets.evenColumns(cards.subList(first, Math.min(first + 2, cards.size())));
            row.setMinHeight(USE_PREF_SIZE);
            rows.getChildren().add(row);
        }
    }

    private Button card(String name) {
        LessonCard text = LessonCard.of(name);
        Label title = Widgets.styled(new Label(text.title()), "card-title");
        Label outcome = Widgets.rigid(new Label());
        outcome.setId("outcome-" + name);
        StudentProgress.LessonOutcome how = guide.progress.student().outcomeOfLesson(name);
        (how == StudentProgress.LessonOutcome.PREDICTED_RIGHT ? StatusTone.GOOD : StatusTone.WARNING)
                .show(outcome, LessonCard.wordsFor(how));
        Label question = Widgets.styled(new Label(text.question()), Styles.TEXT_MUTED);
        question.setWrapText(true);
        VBox words = new VBox(3, Widgets.spread(title, outcome), question);
        Button card = Widgets.styled(new Button("", words), "lesson-card");
        card.setId("lesson-" + name);
        card.setAccessibleText(title.getText() + " " + outcome.getText());
        card.setMinWidth(0);
        card.setMaxWidth(Double.MAX_VALUE);
        words.prefWidthProperty().bind(card.widthProperty().subtract(28));
        words.setPrefHeight(70);
        card.setOnAction(event -> guide.begin(BuiltInLessons.named(name)));
        return card;
    }
}
