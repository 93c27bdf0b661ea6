package synclab.ui.internal.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.ui.internal.model.TimeWindow;

class ValueRangeTest {
    @ParameterizedTest
    @CsvSource({"100, 50, 108", "100, 200, 216", "100, 5000, 324", "0, 5000, 5400"})
    void aGhostStretchesTheAxisOnlyAsFarAsLeavesTheRunReadable(double now, double before, double top) {
        ChartSpec spec = risingTo(now).withGhost(ChartGhost.of("before", risingTo(before)));

        assertThat(ValueRange.of(spec, List.of(spec), new TimeWindow(0, 10), false)
                        .high())
                .isCloseTo(top, within(1e-6));
    }

    @Test
    void underAZoomAClimbingChartStartsWhereItsLineDoes() {
        ChartSpec spec = risingTo(100).scaled(new ChartSpec.Scaling.Climbing(20));

        ValueRange range = ValueRange.of(spec, List.of(spec), new TimeWindow(5, 7.5), true);

        // Room for 2.5 s at 20 a second, and the margin of 8 %.
        assertThat(range.low()).isEqualTo(50);
        assertThat(range.high()).isCloseTo(104, within(1e-6));
    }

    private static ChartSpec risingTo(double value) {
        return ChartSpec.of(
                "traffic",
                new ChartPlot("", ChartPlot.Style.LINE, Color.BLACK, List.of(Point2D.ZERO, new Point2D(10, value))));
    }
}
