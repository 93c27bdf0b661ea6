package synclab.stage.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static synclab.stage.internal.recording.RecordingFixture.builtIn;
import static synclab.stage.internal.recording.RecordingFixture.walk;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.runner.Simulation;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

class StageRecordingTest {
    @ParameterizedTest
    @EnumSource(names = {"LOCKSTEP", "ROLLBACK", "STATESYNC"})
    void aRunMadeInPiecesIsTheHeadlessRun(RowKind kind) {
        Scenario scenario = Scenarios.builtIn("first-look");
        StageRun run = new StageRun(scenario, List.of(kind), 1);
        run.advanceTo(1_234_000, () -> false);
        assertThat(run.endMicros()).as("nothing is run before it is asked for").isEqualTo(1_234_000);

        run.advanceTo(Long.MAX_VALUE, () -> false);

        assertThat(run.rows().get(0).simulation().result().digest())
                .isEqualTo(Simulation.run(scenario.with(Settings.ENGINE, kind.engine))
                        .digest());
    }

    /** P1's first move, of 0.2 cells, runs at 250 ms. */
    @Test
    void aPlayerGlidesDuringTheTickAfterItsMove() {
        MachineRecord client = walk(RowKind.STATESYNC).left();

        assertThat(xOf(client, 249_000, true)).isZero();
        assertThat(xOf(client, 275_000, true)).isCloseTo(0.1, within(1e-9));
        assertThat(xOf(client, 275_000, false)).isEqualTo(0.2);
    }

    /** At 700 ms a snap takes the player from 0.6 back to 0.07, and its next key on to 0.17. */
    @Test
    void aRepairIsAJumpAndNotAGlide() {
        MachineRecord client = builtIn("rubber-band", RowKind.STATESYNC, "statesync.reconciliation=snap")
                .left();

        assertThat(xOf(client, 699_999, true)).isCloseTo(0.6, within(1e-3));
        assertThat(xOf(client, 700_000, true)).isEqualTo(0.07);
        assertThat(xOf(client, 750_000, true)).isCloseTo(0.12, within(1e-9));
    }

    /** From frame 40 one machine moves 0.198 where the other moves 0.2, and both players go straight on to frame 72. */
    @ParameterizedTest
    @EnumSource(names = {"LOCKSTEP", "ROLLBACK"})
    void theGapGrowsByTheMismatchInEachFrame(RowKind kind) {
        Parting parting = builtIn("desync", kind).parting();
        List<Parting.Gap> gaps = parting.gapsUpTo(Long.MAX_VALUE);

        assertThat(parting.firstDifferentAt(Long.MAX_VALUE)).hasValue(40);
        assertThat(parting.firstDifferentAt(1_999_000)).isEmpty();
        assertThat(gaps.get(39 - 1).cells()).isZero();
        assertThat(gaps.get(49 - 1).cells()).isCloseTo(10 * 0.002, within(1e-9));
    }

    @Test
    void guessesAloneNeverPartTheWorlds() {
        Parting parting = builtIn("first-look", RowKind.ROLLBACK, "network.latency_ms=300")
                .parting();

        assertThat(parting.gapsUpTo(Long.MAX_VALUE)).hasSize(403).allMatch(gap -> gap.cells() == 0);
    }

    @Test
    void inTwoWinnersOnlyThePeersDisagreeOnWhoWon() {
        assertThat(builtIn("two-winners", RowKind.LOCKSTEP).winnersDifferAt(Long.MAX_VALUE))
                .isTrue();
        assertThat(builtIn("two-winners", RowKind.LOCKSTEP, "world.speed_percent=100")
                        .winnersDifferAt(Long.MAX_VALUE))
                .isFalse();
        assertThat(builtIn("two-winners", RowKind.STATESYNC).winnersDifferAt(Long.MAX_VALUE))
                .isFalse();
    }

    @Test
    void inALargerGameTheRowShowsThePeerWithTheMismatch() {
        StageRecording run = builtIn("full-mesh", RowKind.LOCKSTEP, "world.speed_percent=99");

        assertThat(run.scenario().cast())
                .hasSizeGreaterThan(2)
                .hasSize(run.right().address());
        assertThat(run.parting().firstDifferentAt(Long.MAX_VALUE)).isPresent();
    }

    private static double xOf(MachineRecord machine, long micros, boolean smooth) {
        return machine.boardAt(micros, smooth).placeOf(1).orElseThrow().x();
    }
}
