package synclab.ui.internal.chart;

import java.util.List;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.tracks.NodeTrack;

/**
 * What one chart shows.
 *
 * @param key names its messages: {@code chart.KEY} is the title, and the optional {@code chart.KEY.tip} and
 *     {@code chart.KEY.empty} are its tooltip and what it says when it has no points. Charts with one key show one quantity, and share a value axis.
 * @param players the player numbers that the title's placeholders stand for
 */
public record ChartSpec(String key, List<Integer> players, List<ChartPlot> plots, Scaling scaling, ChartGhost ghost) {
    /** How the value axis is chosen. */
    public sealed interface Scaling {
        /** It fits the whole run, and so stays still under a zoom. */
        record Fitted() implements Scaling {}

        /** It runs from 0 to 100. */
        record Percent() implements Scaling {}

        /** It follows a count that climbs through the run. Under a zoom, a climb at this rate is the diagonal. */
        record Climbing(double perSecond) implements Scaling {}
    }

    public ChartSpec(String key, List<Integer> players, List<ChartPlot> plots) {
        this(key, players, plots, new Scaling.Fitted(), ChartGhost.NONE);
    }

    public static ChartSpec of(String key, ChartPlot... plots) {
        return new ChartSpec(key, List.of(), List.of(plots));
    }

    public static ChartSpec of(String key, NodeTrack about, ChartPlot... plots) {
        return new ChartSpec(key, List.of(about.node), List.of(plots));
    }

    public ChartSpec scaled(Scaling newScaling) {
        return new ChartSpec(key, players, plots, newScaling, ghost);
    }

    public ChartSpec withGhost(ChartGhost newGhost) {
        return new ChartSpec(key, players, plots, scaling, newGhost);
    }

    public String title() {
        return Messages.get("chart." + key, players.toArray());
    }

    public boolean isEmpty() {
        return plots.stream().allMatch(plot -> plot.points().isEmpty());
    }
}
