package synclab.ui.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import synclab.core.Input;
import synclab.core.World;
import synclab.core.game.Buttons;

/** A real game's keyboard, on a clock that the test sets. */
class HeldKeysTest {
    private static final World SCREEN = new World(List.of(), List.of(), List.of(), 0, 0);

    private final HeldKeys keys = new HeldKeys();
    private long millis;

    @BeforeEach
    void startTheClock() {
        keys.useClock(() -> millis);
    }

    @Test
    void aTapWithinTheMillisecondOfATickGoesToTheNextTick() {
        millis = 50;
        assertThat(read(50)).isEqualTo("S");
        keys.press(Buttons.FIRE);
        keys.release(Buttons.FIRE);

        assertThat(read(100, 150)).isEqualTo("FS");
    }

    /** The game has fallen four ticks behind, and runs them all while the key is down. */
    @Test
    void ticksThatCatchUpDoNotAllReadTheKeyThatIsDownNow() {
        millis = 190;
        keys.press(Buttons.FIRE);
        assertThat(read(50, 100, 150, 200)).isEqualTo("SSSF");
        millis = 230;
        keys.release(Buttons.FIRE);

        assertThat(read(250)).isEqualTo("S");
    }

    @Test
    void aShotWhileWalkingIsFiredOnceAndTheWalkGoesOn() {
        keys.press(Buttons.RIGHT);
        assertThat(read(50)).isEqualTo("R");
        millis = 60;
        keys.press(Buttons.FIRE);
        keys.press(Buttons.FIRE);
        keys.release(Buttons.FIRE);

        assertThat(read(100, 150)).isEqualTo("FR");
    }

    @Test
    void aFillerLeavesANewPressToTheInputAfterIt() {
        keys.press(Buttons.FIRE);

        assertThat(keys.filler(1, 50_000, SCREEN)).isEqualTo(Input.STAY);
        assertThat(read(50)).isEqualTo("F");
    }

    @Test
    void losingTheFocusLetsGoOfEveryKeyAndPressesNone() {
        keys.press(Buttons.RIGHT);
        keys.press(Buttons.UP);
        assertThat(read(50)).isEqualTo("U");
        keys.releaseAll();

        assertThat(read(100)).isEqualTo("S");
    }

    private String read(long... tickMillis) {
        return LongStream.of(tickMillis)
                .mapToObj(at -> String.valueOf(keys.input(1, 1000 * at, SCREEN).letter()))
                .collect(Collectors.joining());
    }
}
