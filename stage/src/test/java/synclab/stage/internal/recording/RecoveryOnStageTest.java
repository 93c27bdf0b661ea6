package synclab.stage.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.core.game.Buttons;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.things.KeyCap;

class RecoveryOnStageTest {
    @Test
    void aResyncEndsTheDesyncAndTheWorldsMeetAgain() {
        StageRecording row = recorded("resync", RowKind.LOCKSTEP);
        long repaired = recoveries(row).get(0).micros();

        assertThat(row.events().desyncBy(repaired - 1)).isPresent();
        assertThat(row.parting().isRepairedAt(repaired - 1)).isFalse();
        assertThat(row.events().desyncBy(row.endMicros())).isEmpty();
        assertThat(row.parting().isRepairedAt(row.endMicros())).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCKSTEP", "ROLLBACK"})
    void aLatePlayersKeysBeginAfterItsEntry(RowKind kind) {
        StageRecording row = recorded("snapshot-join", kind);
        int firstKey = row.joinedIn(3) + row.numberOffset() + 1;

        for (MachineRecord machine : List.of(row.left(), row.right())) {
            KeyTable table = new KeyTable(row, machine, row.endMicros());
            assertThat(table.cell(3, row.joinedIn(3)).status()).isEqualTo(KeyTable.Status.EMPTY);
            assertThat(table.cell(3, firstKey - 1).key()).isEqualTo(KeyCap.NONE);
            assertThat(table.cell(3, firstKey).key()).isEqualTo(new KeyCap(Buttons.RIGHT));
        }
        assertThat(row.parting().firstDifferentAt(row.endMicros())).isEmpty();
        assertThat(Journey.of(row, 3, 1).orElseThrow().number()).isEqualTo(firstKey);
    }

    @Test
    void aChangeOfHostIsListedOnceThoughEveryPeerReportsIt() {
        assertThat(recoveries(recorded("host-migration", RowKind.LOCKSTEP))).hasSize(1);
    }

    private static StageRecording recorded(String name, RowKind kind) {
        StageRecording row = new StageRecording(Scenarios.builtIn(name), kind, 1);
        row.advanceTo(60_000_000);
        return row;
    }

    private static List<StageEvent> recoveries(StageRecording row) {
        return row.events().all().stream()
                .filter(event -> event.kind() == StageEvent.Kind.RECOVERY)
                .toList();
    }
}
