package synclab.ui.internal.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.runner.scenario.Scenarios;
import synclab.ui.internal.model.TimeWindow;
import synclab.ui.internal.window.DashboardFixture;

class TimeChartTest extends DashboardFixture {
    private static final String LEFT = "lockstep-stalls-chart0";
    private static final String RIGHT = "statesync-prediction-chart0";

    @TempDir
    Path folder;

    @Test
    void theGhostIsTheRunFromBeforeTheDrag() throws IOException {
        open("first-look", "ticks=60");
        List<Point2D> before = chart(LEFT).spec().plots().get(0).points();

        robot.drag(read(() -> view.scene().lookup("#network-latency_ms").lookup(".thumb")), MouseButton.PRIMARY);
        for (int step = 0; step < 2; step++) {
            robot.moveBy(30, 0);
            settle();
        }
        robot.drop();

        assertThat(chart(LEFT).spec().ghost().label()).isEqualTo("before: 150 ms");
        assertThat(chart(LEFT).spec().ghost().plots().get(0).points()).isEqualTo(before);
        chosenFile = folder.resolve("chart.csv");
        choose(LEFT + "-export", "csv");
        assertThat(Files.readAllLines(chosenFile)).contains("peers,0.05,1,", "peers (before: 150 ms),0.05,1,");

        // An engine that was not on screen before the drag gets a ghost too.
        choose("statesync-engine", "rollback");
        waitUntil(() -> !view.scene()
                .lookup("#rollback-rollbacks-ghost")
                .lookupAll(".label")
                .isEmpty());

        String dragged = text("network-latency_ms-value");
        drag("network-latency_ms", 1.05);
        assertThat(chart(LEFT).spec().ghost().label()).isEqualTo("before: " + dragged);

        onFx(() -> view.model().open(view.model().library().entryOf(Scenarios.builtIn("rubber-band"))));
        settle();
        assertThat(chart(RIGHT).spec().ghost().plots()).isEmpty();
    }

    @Test
    void theWheelZoomsEveryChartAndAClickStillFindsItsMoment() {
        open("first-look", "ticks=100");
        TimeWindow whole = chart(LEFT).window();

        // Without a display, each step of the robot's wheel is one pixel, and DOWN sends what a real wheel does for up.
        robot.moveTo(placeOf(3), org.testfx.robot.Motion.DIRECT).scroll(120, VerticalDirection.DOWN);
        settle();

        TimeWindow zoomed = chart(LEFT).window();
        assertThat(zoomed.length()).isLessThan(whole.length() / 2);
        assertThat(zoomed.shareOf(3)).isCloseTo(whole.shareOf(3), within(0.02));
        assertThat(chart(RIGHT).window()).isEqualTo(zoomed);

        robot.clickOn(placeOf(3.2), org.testfx.robot.Motion.DIRECT, MouseButton.PRIMARY);
        assertThat(nowMillis()).isCloseTo(3200, within(15L));

        click("statesync-prediction-zoom-all");
        assertThat(chart(LEFT).window()).isEqualTo(whole);

        type(KeyCode.Z, KeyCode.Z, KeyCode.X);
        assertThat(chart(LEFT).window().length()).isCloseTo(whole.length() / 2, within(1e-6));
        assertThat(chart(LEFT).window().at(0.5)).isCloseTo(3.2, within(0.02));
        type(KeyCode.DIGIT0);
        assertThat(chart(LEFT).window()).isEqualTo(whole);
    }

    @Test
    void twoColumnsOfOneQuantityShareTheValueAxis() {
        open("archers", "ticks=20");

        double busiest = Collections.max(plotted("statesync-traffic-chart0", "all machines"));

        assertThat(Collections.max(plotted("lockstep-traffic-chart0", "all machines")))
                .isLessThan(busiest / 2);
        assertThat(chart("lockstep-traffic-chart0").range())
                .isEqualTo(chart("statesync-traffic-chart0").range());
        assertThat(chart("lockstep-traffic-chart0").range().high()).isGreaterThan(busiest);
    }

    private Point2D placeOf(double seconds) {
        TimeChart chart = (TimeChart) node(LEFT);
        return read(() -> chart.localToScreen(chart.xOf(seconds), 20));
    }
}
