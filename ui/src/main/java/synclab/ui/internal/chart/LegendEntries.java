package synclab.ui.internal.chart;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;

/** A legend's entries, which keep their nodes while only their words change. Styling new nodes would slow a drag down. */
public final class LegendEntries extends HBox {
    private record Sample(ChartPlot.Style style, Color color) {}

    private List<Sample> samples = List.of();
    private List<Label> entries = List.of();

    public LegendEntries() {
        getStyleClass().add("legend-entries");
    }

    public void show(List<ChartPlot> plots) {
        List<Sample> wanted = plots.stream()
                .map(plot -> new Sample(plot.style(), plot.color()))
                .toList();
        if (!wanted.equals(samples)) {
            samples = wanted;
            entries = plots.stream().map(Legend::entry).toList();
            getChildren().setAll(entries);
        }
        for (int index = 0; index < plots.size(); index++) {
            entries.get(index).setText(plots.get(index).label());
        }
    }
}
