package synclab.runner.internal.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Thing;
import synclab.core.internal.arena.Arena;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.PlayableAdapter;

class LedgerTest {
    private static final EngineGame GAME = new PlayableAdapter<>(Arena.STANDARD, 0);
    private static final World WITHOUT = GAME.start(1, 1);
    private static final World WITH = GAME.act(WITHOUT, 1, Buttons.FIRE);

    private final List<String> events = new ArrayList<>();
    private final Ledger ledger = new Ledger(thing -> thing.kind().isEffect(), new Ledger.Listener() {
        @Override
        public void shown(Thing thing, boolean guessed) {
            events.add(guessed ? "guessed" : "shown");
        }

        @Override
        public void confirmed(Thing thing, boolean guessed, long afterMicros) {
            events.add("confirmed after " + afterMicros);
        }

        @Override
        public void takenBack(Thing thing, long afterMicros) {
            events.add("taken back after " + afterMicros);
        }
    });

    @Test
    void anEffectThatOneRollbackRemovesAndAnotherRestoresIsShownOnce() {
        ledger.drawn(10, WITH, 5, 10);
        ledger.drawn(11, WITHOUT, 5, 11);
        ledger.drawn(12, WITH, 5, 12);
        ledger.confirmed(13, WITH, 10, 10);
        ledger.confirmed(13, WITH, 11, 11);
        ledger.drawn(13, WITH, 11, 13);

        assertThat(events).containsExactly("guessed", "confirmed after 3");
    }

    @Test
    void anEffectThatARollbackMovesToALaterFrameIsNotTakenBack() {
        ledger.drawn(10, WITH, 5, 10);
        ledger.confirmed(14, WITHOUT, 10, 10);
        ledger.drawn(14, WITH, 10, 14);
        ledger.confirmed(15, WITH, 11, 11);

        assertThat(events).containsExactly("guessed", "confirmed after 5");
    }

    @Test
    void aGuessIsTakenBackOnceItsStepIsConfirmedWithoutIt() {
        ledger.drawn(10, WITH, 5, 10);
        ledger.confirmed(13, WITHOUT, 9, 9);
        ledger.drawn(13, WITHOUT, 9, 13);
        ledger.confirmed(14, WITHOUT, 10, 10);
        ledger.drawn(14, WITHOUT, 10, 14);
        ledger.drawn(15, WITHOUT, 10, 15);

        assertThat(events).containsExactly("guessed", "taken back after 4");
        assertThat(ledger.size()).isZero();
    }

    @Test
    void anEffectIsRememberedUntilALatePictureHasPassedItAndNoLonger() {
        ledger.confirmed(10, WITH, 10, 10);
        ledger.confirmed(30, WITHOUT, 30, 30);
        ledger.drawn(30, WITHOUT, 9, 36);
        ledger.drawn(31, WITH, 10, 37);
        ledger.drawn(32, WITHOUT, 11, 38);

        assertThat(events).containsExactly("shown", "confirmed after 0");
        assertThat(ledger.size()).isZero();
    }
}
