package synclab.ui.internal.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.look.Palette;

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
    void bandsAreJoinedOnlyWhenTheyWouldTouch() {
        ChartPlot bands = new ChartPlot(
                "",
                ChartPlot.Style.BANDS,
                Palette.of(Ink.STALL),
                List.of(new Point2D(0, 1), new Point2D(1, 2), new Point2D(5, 6)));

        assertThat(bands.joinedBands(0.1)).containsExactly(new Point2D(0, 2), new Point2D(5, 6));
    }
}
