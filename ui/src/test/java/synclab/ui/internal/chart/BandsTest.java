package synclab.ui.internal.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import synclab.ui.internal.model.TimeWindow;

class BandsTest {
    /** Frozen for the first three quarters of every second, in ticks of a quarter. */
    private static final List<Point2D> STALLS = IntStream.range(0, 4 * 280)
            .filter(tick -> tick % 4 < 3)
            .mapToObj(tick -> new Point2D(tick / 4.0, (tick + 1) / 4.0))
            .toList();

    @Test
    void denseBandsBecomeBarsAsHighAsTheirShareOfTheTime() {
        List<Bands.Bar> bars = Bands.layOut(STALLS, new TimeWindow(0, 280), 1);

        assertThat(bars).hasSize(20).allSatisfy(bar -> assertThat(bar.height()).isCloseTo(0.75, within(1e-9)));
    }

    @Test
    void zoomedInEachIsABandOfItsOwn() {
        assertThat(Bands.layOut(STALLS, new TimeWindow(10, 12), 0.01))
                .containsExactly(new Bands.Bar(10, 10.75, 1), new Bands.Bar(11, 11.75, 1));
    }

    @Test
    void aLoneTickIsAtLeastAPixelWide() {
        assertThat(Bands.layOut(STALLS.subList(0, 1), new TimeWindow(0, 600), 2))
                .containsExactly(new Bands.Bar(0, 2, 1));
    }
}
