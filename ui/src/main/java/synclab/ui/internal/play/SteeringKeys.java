package synclab.ui.internal.play;

import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import synclab.core.Input;
import synclab.ui.internal.model.KeyboardPlay;

/** The two sets of keys that steer a player. */
final class SteeringKeys {
    private static final Map<KeyCode, Input> LETTERS =
            Map.of(KeyCode.W, Input.UP, KeyCode.A, Input.LEFT, KeyCode.S, Input.DOWN, KeyCode.D, Input.RIGHT);

    private SteeringKeys() {}

    /** The move or the shot that a key stands for, in either set. */
    static Optional<Input> inputOf(KeyCode key) {
        return Optional.ofNullable(LETTERS.getOrDefault(key, KeyboardPlay.GAME_KEYS.get(key)));
    }

    /** Whose key it is. Of two people, the one with the left screen has the keys on the left. */
    static int playerOf(KeyCode key, int people) {
        return people > 1 && key.isArrowKey() ? 2 : 1;
    }
}
