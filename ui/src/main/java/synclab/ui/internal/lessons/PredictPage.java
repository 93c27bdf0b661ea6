package synclab.ui.internal.lessons;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.OptionalInt;
import javafx.scene.control.Button;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.lesson.Lesson;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;

/** A lesson's question. The engines are out of sight, since they would give the answer away. */
final class PredictPage extends StackPane {
    private final ToggleGroup group = new ToggleGroup();

    PredictPage(LessonGuide guide) {
        Lesson.Text text = guide.progress.text();
        Button next = Widgets.styled(Widgets.button("lesson.try", guide::startTrying), Styles.ACCENT);
        next.setDefaultButton(true);
        VBox column = Widgets.styled(
                new VBox(Widgets.styled(Widgets.prose(text.title()), "lesson-title"), Widgets.prose(text.question())),
                "reading",
                "question");

        for (int index : guide.progress.choiceOrder()) {
            RadioButton choice = new RadioButton(text.choices().get(index));
            choice.setId("choice-" + (index + 1));
            choice.setMnemonicParsing(false);
            choice.setWrapText(true);
            choice.setMaxWidth(Double.MAX_VALUE);
            choice.setToggleGroup(group);
            choice.setSelected(guide.progress.prediction().equals(OptionalInt.of(index)));
            choice.selectedProperty().addListener((property, old, chosen) -> {
                if (chosen) {
                    guide.progress.predict(index);
                }
            });
            // A radio button would keep Enter from the default button.
            choice.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.getCode() == KeyCode.ENTER && choice.isSelected()) {
                    event.consume();
                    next.fire();
                }
            });
            column.getChildren().add(choice);
        }
        next.disableProperty().bind(group.selectedToggleProperty().isNull());
        column.getChildren()
                .add(Widgets.styled(
                        new HBox(next, Widgets.button("lesson.all", () -> guide.showPage(Pages.Page.LESSONS))), "row"));
        getChildren().add(Pages.scrolling(new StackPane(column)));
    }

    /** Passes the focus to a choice, so that the student can answer by keyboard at once. */
    @Override
    public void requestFocus() {
        // A scroll pane's content joins the scene only when the pane is styled.
        applyCss();
        ((RadioButton) Objects.requireNonNullElse(
                        group.getSelectedToggle(), group.getToggles().get(0)))
                .requestFocus();
    }
}
