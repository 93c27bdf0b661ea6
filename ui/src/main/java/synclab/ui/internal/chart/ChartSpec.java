package synclab.ui.internal.chart;

import java.util.List;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.ui.internal.words.Messages;

/**
 * What one chart shows.
 *
 * @param key names its messages: {@code chart.KEY} is the title, and the optional {@code chart.KEY.tip} and
 *     {@code chart.KEY.empty} are its tooltip and what it says when it has no points
 * @param players the player numbers that the title's placeholders stand for
 */
public record ChartSpec(String key, List<Integer> players, List<ChartPlot> plots) {
    public static ChartSpec of(String key, ChartPlot... plots) {
        return new ChartSpec(key, List.of(), List.of(plots));
    }

    public static ChartSpec of(String key, NodeTrack about, ChartPlot... plots) {
        return new ChartSpec(key, List.of(about.node), List.of(plots));
    }

    public String title() {
        return Messages.get("chart." + key, players.toArray());
    }

    public boolean isEmpty() {
        return plots.stream().allMatch(plot -> plot.points().isEmpty());
    }
}
