package synclab.stage.internal.keys;

import java.util.Optional;
import java.util.stream.Stream;
import synclab.core.game.Buttons;

/** The two sets of keys that steer a player. Someone who has the keyboard to themselves may use either. */
public enum SteeringKey {
    W(Buttons.UP, 1),
    A(Buttons.LEFT, 1),
    S(Buttons.DOWN, 1),
    D(Buttons.RIGHT, 1),
    F(Buttons.FIRE, 1),
    SPACE(Buttons.JUMP, 1),
    UP(Buttons.UP, 2),
    LEFT(Buttons.LEFT, 2),
    DOWN(Buttons.DOWN, 2),
    RIGHT(Buttons.RIGHT, 2),
    K(Buttons.FIRE, 2),
    L(Buttons.JUMP, 2);

    private final int button;
    private final int playerOfTwo;

    SteeringKey(int button, int playerOfTwo) {
        this.button = button;
        this.playerOfTwo = playerOfTwo;
    }

    /** Takes JavaFX's name for a key, such as {@code W} or {@code UP}, or a browser's: {@code KeyW} or {@code ArrowUp}. */
    public static Optional<SteeringKey> named(String name) {
        return Stream.of(values())
                .filter(key ->
                        Stream.of("", "Key", "Arrow").anyMatch(start -> name.equalsIgnoreCase(start + key.name())))
                .findFirst();
    }

    /** The one of {@link Buttons} that the named key stands for. For any other key it is none. */
    public static int buttonOf(String name) {
        return named(name).map(SteeringKey::button).orElse(Buttons.NONE);
    }

    public int button() {
        return button;
    }

    /** Whose key it is. Of two people, the one with the left screen has the keys on the left. */
    public int playerAmong(int people) {
        return people > 1 ? playerOfTwo : 1;
    }
}
