package synclab.ui.internal.play;

import java.util.Map;
import javafx.scene.input.KeyCode;
import synclab.core.game.Buttons;
import synclab.ui.internal.model.KeyboardPlay;

/** The two sets of keys that steer a player. Someone who has the keyboard to themselves may use either. */
final class SteeringKeys {
    private static final Map<KeyCode, Integer> LETTERS = Map.of(
            KeyCode.W, Buttons.UP,
            KeyCode.A, Buttons.LEFT,
            KeyCode.S, Buttons.DOWN,
            KeyCode.D, Buttons.RIGHT,
            KeyCode.K, Buttons.FIRE,
            KeyCode.L, Buttons.JUMP);

    private SteeringKeys() {}

    /** The one of {@link Buttons} that a key stands for, in either set. For any other key it is none. */
    static int buttonOf(KeyCode key) {
        return LETTERS.getOrDefault(key, KeyboardPlay.buttonOf(key));
    }

    /** Whose key it is. Of two people, the one with the left screen has the keys on the left. */
    static int playerOf(KeyCode key, int people) {
        return people > 1 && (key.isArrowKey() || key == KeyCode.K || key == KeyCode.L) ? 2 : 1;
    }
}
