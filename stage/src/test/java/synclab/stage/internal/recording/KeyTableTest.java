package synclab.stage.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.stage.internal.recording.RecordingFixture.dropping;
import static synclab.stage.internal.recording.RecordingFixture.finished;
import static synclab.stage.internal.recording.RecordingFixture.walk;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.game.Buttons;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.recording.KeyTable.Cell;
import synclab.stage.internal.recording.KeyTable.Status;
import synclab.stage.internal.things.KeyCap;

class KeyTableTest {
    private static final KeyCap RIGHT = new KeyCap(Buttons.RIGHT);
    private static final KeyCap LEFT = new KeyCap(Buttons.LEFT);
    private static final KeyCap UP = new KeyCap(Buttons.UP);

    /** Input 5 is sent at 250 ms for frame 7, which is due at 350 ms. The next packet brings it at 400 ms. */
    @Test
    void theLostKeyIsTheMissingCellAndTheFreezePointsAtItsPacket() {
        StageRecording run = walk(RowKind.LOCKSTEP, dropping(1, 2, 250));

        assertThat(new KeyTable(run, run.right(), 349_000).cell(1, 7).status()).isEqualTo(Status.EMPTY);
        assertThat(new KeyTable(run, run.right(), 350_000).cell(1, 7).status()).isEqualTo(Status.MISSING);
        assertThat(new KeyTable(run, run.right(), 400_000).cell(1, 7)).isEqualTo(new Cell(Status.USED, RIGHT));
        assertThat(new KeyTable(run, run.left(), 300_000).cell(1, 7)).isEqualTo(new Cell(Status.READY, RIGHT));

        StageEvent freeze = run.events().all().get(0);
        assertThat(List.of(freeze.micros(), freeze.node(), freeze.ticks())).containsExactly(350_000L, 2, 1);
        assertThat(run.wire().flightsAt(350_000))
                .filteredOn(Flight::dies)
                .singleElement()
                .satisfies(lost -> {
                    assertThat(freeze.packet()).contains(lost.id());
                    assertThat(lost.load()).isEqualTo(new Flight.Inputs(1, 3 + 1, 7, RIGHT));
                });
    }

    /** P2 turns in frame 11, at 550 ms. P1's machine hears of that at 700 ms. */
    @Test
    void aGuessTurnsOutRightOrWrong() {
        StageRecording run = walk(RowKind.ROLLBACK, "network.latency_ms=150", "lockstep.input_delay=0");

        KeyTable before = new KeyTable(run, run.left(), 650_000);
        assertThat(before.cell(2, 10)).isEqualTo(new Cell(Status.GUESSED_RIGHT, LEFT));
        assertThat(before.cell(2, 11)).isEqualTo(new Cell(Status.GUESSED, LEFT));
        KeyTable after = new KeyTable(run, run.left(), 700_000);
        assertThat(after.cell(2, 11)).isEqualTo(new Cell(Status.GUESSED_WRONG, UP));
        assertThat(after.cell(2, 12)).isEqualTo(new Cell(Status.GUESSED, UP));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void aCellTurnsWrongExactlyWhenTheEngineRollsBack(int seed) {
        Scenario scenario = Scenarios.parse(
                "rough",
                "format = 1\nticks = 200\nseed = " + seed
                        + "\n[network]\nlatency_ms = 200\njitter_ms = 120\nloss_percent = 20",
                List.of());
        StageRecording run = finished(scenario, RowKind.ROLLBACK);
        KeyTable table = new KeyTable(run, run.left(), Long.MAX_VALUE);

        List<Long> turnedWrong = IntStream.rangeClosed(1, 202)
                .filter(frame -> table.cell(2, frame).status() == Status.GUESSED_WRONG)
                .mapToObj(frame -> run.left()
                        .receiptsFrom(2)
                        .firstReaching(TraceEvent.InputsReceived::throughFrame, frame)
                        .orElseThrow()
                        .micros())
                .distinct()
                .toList();

        assertThat(turnedWrong)
                .isNotEmpty()
                .isEqualTo(run.left().track().all(TraceEvent.Rollback.class).stream()
                        .map(TraceEvent::micros)
                        .toList());
    }

    /** P1's first move runs in frame 5 on its own machine, and two frames later on the other. */
    @Test
    void naivePeersUseTheSameKeyInDifferentFrames() {
        StageRecording run = walk(RowKind.NAIVE, "lockstep.input_delay=0");
        KeyTable own = new KeyTable(run, run.left(), 1_000_000);
        KeyTable other = new KeyTable(run, run.right(), 1_000_000);

        assertThat(own.cell(1, 5)).isEqualTo(new Cell(Status.DISPUTED, RIGHT));
        assertThat(other.cell(1, 6)).isEqualTo(new Cell(Status.DISPUTED, KeyCap.NONE));
        assertThat(other.cell(1, 7)).isEqualTo(new Cell(Status.USED, RIGHT));
        assertThat(run.events().all()).isEmpty();
    }
}
