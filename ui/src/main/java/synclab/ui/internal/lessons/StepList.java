package synclab.ui.internal.lessons;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.runner.internal.lessons.Checklist;
import synclab.runner.lesson.Lesson;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Widgets;

/** A lesson's checklist. The first step that is not done stands out, and a done one has a tick. */
final class StepList extends VBox {
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");
    private static final PseudoClass NEXT = PseudoClass.getPseudoClass("next");

    private record Row(Lesson.Step step, HBox box, Label mark) {}

    private final List<Row> rows = new ArrayList<>();

    StepList(List<Lesson.Step> steps) {
        getStyleClass().add("steps");
        for (Lesson.Step step : steps) {
            Label mark = Widgets.styled(new Label(), "step-mark");
            mark.setId("step-" + step.name());
            HBox box = Widgets.styled(new HBox(mark, Widgets.prose(step.text(Messages.locale()))), "step");
            rows.add(new Row(step, box, mark));
            getChildren().add(box);
        }
    }

    void show(Checklist checklist) {
        for (Row row : rows) {
            boolean done = checklist.isDone(row.step());
            row.mark().setText(done ? "✓" : String.valueOf(rows.indexOf(row) + 1));
            row.box().pseudoClassStateChanged(DONE, done);
            row.box().pseudoClassStateChanged(NEXT, checklist.remaining().indexOf(row.step()) == 0);
        }
    }
}
