package synclab.ui.internal.lessons;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import synclab.runner.Result;
import synclab.runner.scenario.Metric;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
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
            getChildren().add(Widgets.spread(new Label(nameOf(metric)), value));
        }
    }

    void show(Result result) {
        values.forEach((metric, value) -> value.setText(
                metric == Metric.FIRST_DESYNC_FRAME && result.metric(metric) == 0
                        ? Messages.get("lesson.noDesync")
                        : Units.metric(result, metric)));
    }

    /** A metric that no scoreboard shows goes by its name in files. */
    private static String nameOf(Metric metric) {
        String row = switch (metric) {
            case RESPONSE_MS -> "response";
            case REMOTE_LAG_MS -> "remoteLag";
            case STALL_TICKS -> "stalls";
            default -> metric.key();
        };
        return Messages.find("score." + row).orElse(metric.key());
    }
}
