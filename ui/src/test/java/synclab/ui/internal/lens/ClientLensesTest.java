package synclab.ui.internal.lens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import synclab.core.Position;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.window.DashboardFixture;

class ClientLensesTest extends DashboardFixture {
    @Test
    void aShotIsDrawnAsSeenAsRewoundAndAsItReallyWas() {
        open("lag-compensation", "ticks=40");

        chooseEvent("P1 hits");

        Position seen = grid("statesync-shots-seen").world().position(2);
        assertThat(grid("statesync-shots-judged").world().position(2)).isEqualTo(seen);
        // A round trip and the interpolation are 12 ticks, and the shot is judged before the target's twelfth move.
        assertThat(grid("statesync-shots-actual").world().position(2).y() - seen.y())
                .isEqualTo(11 * 200);
        assertThat(text("statesync-shots-verdict")).contains("✓", "hit");

        click("statesync-lag_compensation");

        assertThat(grid("statesync-shots-seen").world().position(2)).isEqualTo(seen);
        assertThat(grid("statesync-shots-judged").world().position(2).y() - seen.y())
                .isEqualTo(11 * 200);
        assertThat(text("statesync-shots-verdict")).contains("✗", "missed");
    }

    @Test
    void theInterpolationBufferStarvesOnceAndALongerOneNever() {
        open("interpolation");

        chooseEvent("P2 starves 2 ticks");
        assertThat(text("client-status")).contains("Starved");
        assertThat(plotted("statesync-others-chart0", "starved")).hasSize(2);

        drag("statesync-interpolation_ms", 1.05);
        assertThat(plotted("statesync-others-chart0", "starved")).isEmpty();
    }

    @Test
    void extrapolationDrawsTheOtherAheadOfItsSnapshotUpToTheLimit() {
        open("extrapolation");

        seek(3000);

        // 250 ms is five moves.
        Position snapshot = marks("client", GridMark.Ghost.class).get(0).at();
        assertThat(grid("client").world().position(1).distanceTo(snapshot)).isEqualTo(1000);
        assertThat(text("client-status")).contains("frozen");
    }

    @Test
    void withNoInputBufferJitterStarvesTheServer() {
        open("input-buffer", "ticks=60");
        assertThat(plotted("statesync-inputBuffer-chart0", "starved")).isEmpty();

        drag("statesync-input_buffer", -0.05);

        assertThat(plotted("statesync-inputBuffer-chart0", "starved")).isNotEmpty();
        assertThat(plotted("statesync-inputBuffer-chart1", "")).contains(0.0, 0.4);
    }

    @Test
    void smoothingMovesTheDrawingButNotTheCorrection() {
        open("smoothing");
        choose("filter", "correction");

        chooseEvent("P1 corrected by 0.60");

        // A quarter of the 600 is made up in the first tick.
        Position corrected = marks("client", GridMark.Unsmoothed.class).get(0).at();
        assertThat(grid("client").world().position(1).distanceTo(corrected)).isEqualTo(450);

        drag("statesync-smoothing_percent", -0.05);
        assertThat(grid("client").world().position(1)).isEqualTo(corrected);
    }

    @Test
    void deltasAreUnderAFifthOfWholeSnapshots() {
        open("delta", "statesync.delta=false", "ticks=40");
        double whole = Collections.min(plotted("statesync-snapshots-chart0", "whole"));

        click("statesync-delta");

        assertThat(plotted("statesync-snapshots-chart0", "whole")).hasSize(4);
        assertThat(plotted("statesync-snapshots-chart0", "delta")).isNotEmpty().allMatch(bytes -> bytes < whole / 5);
    }

    @Test
    void aMapHackSeesEverythingOnlyWithoutAnAreaOfInterest() {
        open("cheat-maphack", "ticks=20");
        seek(500);
        Position centre = marks("client", GridMark.Area.class).get(0).centre();
        assertThat(grid("client").world().units()).isNotEmpty().allMatch(unit -> unit.distanceTo(centre) <= 5000);
        assertThat(marks("lockstep-peer0", GridMark.Note.class).get(0).text()).isEqualTo("map hack: 402 of 402");

        drag("statesync-interest_radius", -0.05);

        assertThat(marks("client", GridMark.Note.class).get(0).text()).isEqualTo("map hack: 402 of 402");
        assertThat(marks("client", GridMark.Area.class)).isEmpty();
    }

    @Test
    void aSpeedHackIsRefusedUntilTheServerTrustsClients() {
        open("cheat-speed");
        chooseEvent("P1: 195 refused");
        assertThat(text("explanation")).contains("From input 6 on", "wait its turn");

        click("statesync-authority-client");

        assertThat(plotted("statesync-authority-chart0", "applied")).endsWith(195.0);
        assertThat(marks("server", GridMark.Spotlight.class))
                .extracting(GridMark.Spotlight::label)
                .containsExactly("! illegal move");
    }

    @Test
    void anAreaOfInterestKeepsTheSnapshotsInViewAndNoRoundingIsExplained() {
        open("delta", "ticks=20", "statesync.quantum=100");
        String beside = text("lockstep-lens");
        drag("statesync-interest_radius", 0.1);
        assertThat(text("statesync-lens")).isEqualTo("Snapshot size");
        assertThat(text("lockstep-lens")).isEqualTo(beside);
        assertThat(node("statesync-snapshots-chart1").isVisible()).isFalse();
        assertThat(robot.lookup(Messages.get("chart.rounding.empty")).tryQuery())
                .isPresent();
    }
}
