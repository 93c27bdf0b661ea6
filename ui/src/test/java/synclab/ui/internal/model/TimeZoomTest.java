package synclab.ui.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeZoomTest {
    private final TimeZoom zoom = new TimeZoom();

    TimeZoomTest() {
        zoom.setRun(40_000_000, 50_000);
    }

    @Test
    void theMomentUnderThePointerStaysThere() {
        zoom.magnify(4, 0.75);

        assertThat(zoom.window().get()).isEqualTo(new TimeWindow(22.5, 32.5));
    }

    @Test
    void itStopsAtTenTicksAndAtTheWholeRun() {
        zoom.magnify(1e6, 0);
        assertThat(zoom.window().get()).isEqualTo(new TimeWindow(0, 0.5));

        zoom.magnify(1e-6, 1);
        assertThat(zoom.window().get()).isEqualTo(new TimeWindow(0, 40));
        assertThat(zoom.zoomed().get()).isFalse();
    }

    @Test
    void itTurnsAPageOnlyWhenThePlayheadLeaves() {
        zoom.magnify(4, 0);

        zoom.follow(9_000_000);
        assertThat(zoom.window().get()).isEqualTo(new TimeWindow(0, 10));
        zoom.follow(11_000_000);
        assertThat(zoom.window().get()).isEqualTo(new TimeWindow(10, 20));
        zoom.follow(40_000_000);
        assertThat(zoom.window().get()).isEqualTo(new TimeWindow(30, 40));
    }

    @Test
    void aShorterRunPullsTheWindowBack() {
        zoom.magnify(4, 1);

        zoom.setRun(25_000_000, 50_000);

        assertThat(zoom.window().get()).isEqualTo(new TimeWindow(15, 25));
    }
}
