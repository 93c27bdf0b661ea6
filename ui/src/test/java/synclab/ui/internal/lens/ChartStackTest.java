package synclab.ui.internal.lens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import org.junit.jupiter.api.Test;
import synclab.ui.internal.chart.ChartSpec;
import synclab.ui.internal.window.DashboardFixture;

class ChartStackTest extends DashboardFixture {
    @Test
    void anyNumberOfChartsFillTheHeightAndTheLastIsTallest() {
        open("first-look", "ticks=20");

        assertThat(heightsOf(1)).containsExactly(100.0);
        assertThat(heightsOf(2)).containsExactly(47.0, 53.0);
        assertThat(heightsOf(3)).containsExactly(31.0, 31.0, 38.0);
    }

    private List<Double> heightsOf(int charts) {
        return read(() -> {
            ChartStack stack = new ChartStack(
                    new Lens.Context("test", "Test", view.playback(), incident -> {}),
                    recording -> Collections.nCopies(charts, ChartSpec.of("traffic")));
            stack.showRun(new ShownRun(view.model().runs().get().all().get(0), Optional.empty()));
            return ((GridPane) stack.node().getChildrenUnmodifiable().get(0))
                    .getRowConstraints().stream()
                            .map(RowConstraints::getPercentHeight)
                            .toList();
        });
    }
}
