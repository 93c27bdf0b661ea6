package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.lockstep.Fixture.packed;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import synclab.core.internal.inputs.InputText;

class ResimulatorTest {
    private final List<String> rowsRun = new ArrayList<>();
    private final Fixture host = Fixture.peer(0);
    private final Resimulator history = new Resimulator(
            (world, inputs, frame, nowMicros) -> {
                rowsRun.add(InputText.of(inputs));
                return world;
            },
            Fixture.world("PPP"),
            0,
            4,
            false);

    @Test
    void aMissingInputIsGuessedAsThePlayersNewestOrAsNoKey() {
        history.add(1, packed(1, "UD(LF@90)"));
        history.add(2, packed(1, "R"));

        advance(9);

        assertThat(rowsRun).containsExactly("URS", "DRS", "(LF@90)RS", "(LF@90)RS");
        assertThat(history.missing()).containsExactly(3);
        assertThat(history.takeConfirmedFrame()).isEmpty();
    }

    @Test
    void theGuessOutlivesItsFrameAndIgnoresOldPacketsAndGaps() {
        IntStream.rangeClosed(1, 3).forEach(player -> history.add(player, packed(1, "UD")));
        advance(2);
        assertThat(history.takeConfirmedFrame()).isPresent();
        assertThat(history.takeConfirmedFrame()).isPresent();

        history.add(1, packed(1, "U"));
        history.add(2, packed(4, "L"));
        advance(1);

        assertThat(rowsRun).containsExactly("UUU", "DDD", "DDD");
    }

    /** The roster fills in "stay" after a leave, so any other guess would cost a rollback. */
    @Test
    void aLeaveIsNeverGuessed() {
        history.add(1, packed(1, "UX"));

        advance(3);

        assertThat(rowsRun).containsExactly("USS", "XSS", "SSS");
    }

    private void advance(int tries) {
        IntStream.range(0, tries).forEach(unused -> history.tryAdvance(host));
    }
}
