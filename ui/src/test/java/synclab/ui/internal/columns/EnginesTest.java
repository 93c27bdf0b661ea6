package synclab.ui.internal.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.junit.jupiter.api.Test;
import synclab.runner.scenario.Engine;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.window.DashboardFixture;

class EnginesTest extends DashboardFixture {
    @Test
    void anyTwoEnginesStandSideBySideWithTheirHeadlessDigests() {
        open("rubber-band");

        choose("lockstep-engine", "rollback");

        assertThat(isShown("lockstep-peer0-grid")).isFalse();
        assertThat(text("score-rollback-digest")).isEqualTo(headlessDigest(scenario(), Engine.ROLLBACK));
        assertThat(text("score-statesync-digest")).isEqualTo(headlessDigest(scenario(), Engine.STATESYNC));
        assertThat(leftEdge("rollback-engine")).isLessThan(leftEdge("statesync-engine"));

        choose("rollback-engine", "statesync");

        assertThat(leftEdge("rollback-engine")).isGreaterThan(leftEdge("statesync-engine"));
    }

    @Test
    void rollbackShowsItsDepthAndItsGuessedFrames() {
        open("rollback");

        chooseEvent("P1 redoes 3 frames");

        // Five ticks of latency, less two of input delay. Player 2 was guessed to stand for three moves of 200.
        assertThat(plotted("rollback-rollbacks-chart0", "rolled back"))
                .hasSize(8)
                .containsOnly(3.0);
        assertThat(chips("rollback-peer0-hashes"))
                .last()
                .isEqualTo(new ChipStrip.Chip("+3", "guess", StatusTone.WARNING));
        assertThat(marks("rollback-peer0", GridMark.Jump.class))
                .singleElement()
                .satisfies(jump -> assertThat(jump.from().x() - jump.to().x()).isEqualTo(600));
        assertThat(text("explanation")).contains("ran 3 frames again", "0.60 cells");
    }

    @Test
    void onlyTheSettingsOfTheEnginesOnScreenAreOffered() {
        open("rubber-band");
        assertThat(groups()).contains("more-corrections").doesNotContain("more-rollback");
        choose("more", "corrections");

        choose("statesync-engine", "rollback");

        assertThat(groups()).contains("more-rollback").doesNotContain("more-corrections", "more-server");
        assertThat(isShown("statesync-prediction")).isFalse();
        assertThat(isShown("statesync-threshold")).isFalse();
        choose("more", "rollback");

        drag("lockstep-max_prediction", -0.05);

        assertThat(text("lockstep-max_prediction-value")).isEqualTo("0 ticks");
        assertThat(text("rollback-motto")).isEqualTo("It may not guess, so it waits.");
        assertThat(number("score-rollback-rollbacks")).isZero();
        assertThat(number("score-rollback-stalls")).isPositive().isEqualTo(number("score-lockstep-stalls"));
    }

    @Test
    void withoutTimeSyncTheLeadStays() {
        open("time-sync");
        assertThat(plotted("rollback-timeSync-chart0", "").get(100)).isLessThanOrEqualTo(1);

        click("lockstep-time_sync");

        assertThat(plotted("rollback-timeSync-chart0", "").get(100)).isEqualTo(6);
        assertThat(plotted("rollback-timeSync-chart0", "skipped tick")).isEmpty();
    }

    @Test
    void thePeerThatDiffersIsBroughtOnScreenAndEveryCrossNamesTheOtherSide() {
        // The mismatch is on the last of the five peers.
        open("rubber-band", "bots=4", "world.speed_percent=90");
        seek(2500);

        assertThat(grid("lockstep-peer2").owner()).isEqualTo(5);
        assertThat(caption("lockstep-peer0-hashes")).isEqualTo("✗ differs from P5 (dashed)");
        assertThat(caption("lockstep-peer2-hashes")).isEqualTo("✗ differs from P1, P2 +2");

        pick("lockstep-peer2-picker", "Peer 4");

        assertThat(grid("lockstep-peer2").owner()).isEqualTo(4);
        assertThat(caption("lockstep-peer2-hashes")).isEqualTo("✗ differs from P5");
    }

    private String caption(String id) {
        return read(((ChipStrip) node(id))::picture).orElseThrow().caption();
    }

    private List<String> groups() {
        MenuButton more = (MenuButton) node("more");
        return read(() -> more.getItems().stream().map(MenuItem::getId).toList());
    }

    private double leftEdge(String id) {
        Node node = node(id);
        return read(() -> node.localToScene(0, 0).getX());
    }
}
