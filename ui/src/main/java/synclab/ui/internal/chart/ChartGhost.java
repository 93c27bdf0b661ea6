package synclab.ui.internal.chart;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.look.Palette;

/**
 * What a chart showed before a setting changed, in faded colours.
 *
 * @param label what the legend calls it, such as "before: 150 ms"
 */
public record ChartGhost(String label, List<ChartPlot> plots) {
    static final ChartGhost NONE = new ChartGhost("", List.of());

    /** How far a ghost's colour is mixed with the chart's background. */
    private static final double FADE = 0.62;

    /** Keeps the earlier chart's lines or, if it has none, its marks. Both, or its bands, would bury the present run. */
    public static ChartGhost of(String label, ChartSpec earlier) {
        Map<Boolean, List<ChartPlot>> byMarks = earlier.plots().stream()
                .filter(plot ->
                        plot.style() != ChartPlot.Style.BANDS && !plot.points().isEmpty())
                .collect(Collectors.groupingBy(plot -> plot.style().isPoints()));
        return new ChartGhost(
                label,
                byMarks.getOrDefault(false, byMarks.getOrDefault(true, List.of())).stream()
                        .map(plot -> new ChartPlot(
                                plot.label(),
                                plot.style(),
                                plot.color().interpolate(Palette.of(Ink.BOARD), FADE),
                                plot.points()))
                        .toList());
    }

    /** Returns the one entry that stands for the whole ghost in a legend, or none if nothing is drawn. */
    public List<ChartPlot> key() {
        return plots.stream()
                .limit(1)
                .map(plot -> new ChartPlot(label, plot.style(), plot.color(), plot.points()))
                .toList();
    }
}
