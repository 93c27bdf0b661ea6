package synclab.ui.internal.lessons;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import synclab.runner.Result;
import synclab.runner.scenario.Metric;
import synclab.stage.internal.lessons.LessonWords;
import synclab.ui.internal.kit.Widgets;

/** The few numbers of the run on screen that a lesson is about. */
final class FigureList extends VBox {
    private final Map<Metric, Label> values = new EnumMap<>(Metric.class);

    FigureList(List<Metric> metrics) {
        getStyleClass().add("figures");
        setManaged(!metrics.isEmpty());
        setVisible(!metrics.isEmpty());
        getChildren().add(Widgets.heading("score.whole"));
        for (Metric metric : metrics) {
            Label value = Widgets.rigid(Widgets.styled(new Label(), "figure"));
            value.setId("figure-" + metric.key());
            values.put(metric, value);
            getChildren().add(Widgets.spread(new Label(LessonWords.nameOfFigure(metric)), value));
        }
    }

    void show(Result result) {
        values.forEach((metric, value) -> value.setText(LessonWords.valueOfFigure(metric, result)));
    }
}
