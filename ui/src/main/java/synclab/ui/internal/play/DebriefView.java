package synclab.ui.internal.play;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.Debrief;
import synclab.stage.internal.play.Mishap;
import synclab.ui.internal.kit.Widgets;

/** Shows a {@link Debrief}: who won, and what the network did to each person. */
final class DebriefView extends VBox {
    DebriefView(Debrief debrief) {
        getStyleClass().add("debrief");
        Label verdict = Widgets.styled(Widgets.prose(debrief.verdict()), "verdict");
        verdict.setId("debrief-verdict");
        getChildren().add(verdict);
        for (String note : debrief.notes()) {
            getChildren().add(Widgets.styled(Widgets.prose(note), "note"));
        }
        if (!debrief.figures().isEmpty()) {
            getChildren().add(figuresOf(debrief));
        }
    }

    /** Adds a button for each of the worst moments. Only a recorded game has them. */
    void offer(List<Debrief.Moment> moments, Consumer<Mishap> open) {
        getChildren().add(Widgets.heading("play.moments"));
        getChildren().add(Widgets.hint(Messages.get(moments.isEmpty() ? "play.moments.none" : "play.moments.hint")));
        for (int index = 0; index < moments.size(); index++) {
            Debrief.Moment moment = moments.get(index);
            Button button = new Button(moment.text());
            button.setId("debrief-moment-" + index);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setAlignment(Pos.CENTER_LEFT);
            button.setWrapText(true);
            button.setMinHeight(USE_PREF_SIZE);
            button.setOnAction(event -> open.accept(moment.mishap()));
            getChildren().add(button);
        }
    }

    private static Node figuresOf(Debrief debrief) {
        GridPane table = Widgets.styled(new GridPane(), "figures");
        int people = debrief.players().size();
        for (int person = 0; person < people && people > 1; person++) {
            addValue(table, Widgets.styled(new Label(debrief.players().get(person)), "heading"), person, 0);
        }
        int row = 0;
        for (Debrief.Figure figure : debrief.figures()) {
            row++;
            Label label = Widgets.prose(figure.label());
            label.setTooltip(Widgets.tooltip(figure.meaning()));
            GridPane.setHgrow(label, Priority.ALWAYS);
            table.add(label, 0, row);
            for (int person = 0; person < people; person++) {
                Label value = Widgets.styled(new Label(figure.values().get(person)), "figure");
                value.setId("debrief-" + figure.key().replace('.', '-') + "-" + person);
                addValue(table, value, person, row);
            }
        }
        return table;
    }

    private static void addValue(GridPane table, Label value, int person, int row) {
        GridPane.setHalignment(value, HPos.RIGHT);
        table.add(Widgets.rigid(value), person + 1, row);
    }
}
