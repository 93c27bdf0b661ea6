package synclab.ui.internal.chart;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.TimeZoom;

/** The line under a stack of charts: the ghost's entry in the legend, and the buttons that zoom time. */
public final class ChartFooter extends HBox {
    private final LegendEntries ghostKey = new LegendEntries();

    public ChartFooter(String id, TimeZoom zoom) {
        ghostKey.setId(id + "-ghost");
        Button all = button(id, "zoom.all", zoom::showAll);
        all.visibleProperty().bind(zoom.zoomed());
        all.managedProperty().bind(zoom.zoomed());
        Label hint = Widgets.styled(new Label(Messages.get("zoom.hint")), "hint");
        hint.visibleProperty().bind(zoom.zoomed().not());
        hint.managedProperty().bind(hint.visibleProperty());
        Button out = button(id, "zoom.out", zoom::zoomOut);
        out.disableProperty().bind(zoom.zoomed().not());
        getStyleClass().add("chart-footer");
        getChildren()
                .addAll(
                        ghostKey,
                        Widgets.growing(new Region()),
                        hint,
                        Widgets.styled(all, Styles.ACCENT),
                        out,
                        button(id, "zoom.in", zoom::zoomIn));
    }

    /** Names the first ghost that these charts draw. They all come from the same earlier run. */
    public void show(List<ChartSpec> charts) {
        ghostKey.show(charts.stream()
                .flatMap(chart -> chart.ghost().key().stream())
                .limit(1)
                .toList());
    }

    private static Button button(String id, String key, Runnable action) {
        Button button = Widgets.button(key, action);
        button.setId(id + "-" + button.getId());
        return button;
    }
}
