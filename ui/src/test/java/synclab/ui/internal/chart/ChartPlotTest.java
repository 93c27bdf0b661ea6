package synclab.ui.internal.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.model.TimeWindow;

class ChartPlotTest {
    @Test
    void thinningKeepsALoneSpike() {
        List<Point2D> points = IntStream.range(0, 10_000)
                .mapToObj(i -> new Point2D(i, i == 4321 ? 9 : 1))
                .toList();

        List<Point2D> thinned = new ChartPlot("", ChartPlot.Style.LINE, Palette.of(Ink.BAD), points).thinned(100);

        assertThat(thinned).contains(new Point2D(4321, 9)).hasSize(101);
    }

    @Test
    void onlyTheCornersOfALineAreDrawn() {
        List<Point2D> ramp = IntStream.rangeClosed(0, 100)
                .mapToObj(tick -> new Point2D(tick * 0.05, Math.min(tick, 40)))
                .toList();

        assertThat(new ChartPlot("", ChartPlot.Style.LINE, Palette.of(Ink.BAD), ramp)
                        .corners()
                        .points())
                .containsExactly(ramp.get(0), ramp.get(40), ramp.get(100));
    }

    @Test
    void aLineIsCutAtTheEdgesOfTheWindow() {
        ChartPlot line =
                new ChartPlot("", ChartPlot.Style.LINE, Palette.of(Ink.BAD), List.of(Point2D.ZERO, new Point2D(8, 80)));

        assertThat(line.within(new TimeWindow(2, 4)).points()).containsExactly(new Point2D(2, 20), new Point2D(4, 40));
    }
}
