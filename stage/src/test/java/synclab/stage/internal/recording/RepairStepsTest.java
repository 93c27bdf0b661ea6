package synclab.stage.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static synclab.stage.internal.recording.RecordingFixture.builtIn;
import static synclab.stage.internal.recording.RecordingFixture.walk;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.core.game.Buttons;
import synclab.stage.internal.things.KeyCap;

class RepairStepsTest {
    /** In rubber-band the client moves 0.1 a key and the server 0.07. The first answer comes after six keys. */
    @Test
    void aCorrectionRewindsAndThenReplaysEachLaterKey() {
        RepairSteps repair = firstRepairOf(builtIn("rubber-band", RowKind.STATESYNC), 1);

        assertThat(repair.steps().stream()
                        .map(step -> step.board().placeOf(1).orElseThrow().x()))
                .containsExactly(0.6, 0.07, 0.17, 0.27, 0.37, 0.47, 0.57, 0.57);
        assertThat(repair.steps().stream().map(RepairSteps.Step::number)).containsExactly(6, 1, 2, 3, 4, 5, 6, 6);
        assertThat(repair.jump()).isCloseTo(0.03, within(1e-9));
    }

    @Test
    void aSnapReplaysNothing() {
        RepairSteps repair =
                firstRepairOf(builtIn("rubber-band", RowKind.STATESYNC, "statesync.reconciliation=snap"), 1);

        assertThat(repair.steps().stream()
                        .map(step -> step.board().placeOf(1).orElseThrow().x()))
                .containsExactly(0.6, 0.07, 0.07);
    }

    /** P2's machine guessed that P1 stood still in frames 5 to 7, and learns that it had set off to the right. */
    @Test
    void aRollbackRewindsToTheFrameBeforeTheWrongGuess() {
        RepairSteps repair =
                firstRepairOf(walk(RowKind.ROLLBACK, "network.latency_ms=150", "lockstep.input_delay=0"), 2);

        assertThat(repair.steps().stream().map(RepairSteps.Step::number)).containsExactly(7, 4, 5, 6, 7, 7);
        assertThat(repair.steps().stream()
                        .map(step -> step.board().placeOf(1).orElseThrow().x()))
                .containsExactly(0.0, 0.0, 0.2, 0.4, 0.6, 0.6);
        assertThat(repair.steps().get(2).keys()).containsExactly(new KeyCap(Buttons.RIGHT), new KeyCap(Buttons.LEFT));
    }

    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "STATESYNC"})
    void theLastReplayEndsWhereTheEngineDid(RowKind kind) {
        StageRecording run = builtIn(
                "first-look", kind, "network.jitter_ms=120", "network.latency_ms=250", "world.speed_percent=93");
        List<RepairSteps> repairs = run.events().all().stream()
                .filter(event -> event.kind().isRepair())
                .map(event -> RepairSteps.of(run, event))
                .toList();

        assertThat(repairs).hasSizeGreaterThan(10).allSatisfy(repair -> {
            RepairSteps.Step lastReplay = repair.steps().get(repair.steps().size() - 2);
            assertThat(lastReplay.board()).isEqualTo(repair.last().board());
            assertThat(lastReplay.number()).isEqualTo(repair.first().number());
        });
    }

    private static RepairSteps firstRepairOf(StageRecording run, int node) {
        return RepairSteps.of(
                run,
                run.events().all().stream()
                        .filter(event -> event.kind().isRepair() && event.node() == node)
                        .findFirst()
                        .orElseThrow());
    }
}
