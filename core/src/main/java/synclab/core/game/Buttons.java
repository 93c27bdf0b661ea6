package synclab.core.game;

import java.util.OptionalInt;

/**
 * Reads and makes inputs. An input is one int: a bit for each button that is held, and perhaps an angle of aim. Join
 * them with {@code |}, as in {@code RIGHT | FIRE | aimed(90)}.
 */
public final class Buttons {
    public static final int NONE = 0;
    public static final int UP = 1;
    public static final int DOWN = 2;
    public static final int LEFT = 4;
    public static final int RIGHT = 8;
    public static final int FIRE = 16;

    /** The second button, for jumping or whatever else a game needs. */
    public static final int JUMP = 32;

    private static final int AIM_SHIFT = 6;

    private Buttons() {}

    public static boolean holds(int input, int button) {
        return (input & button) != 0;
    }

    /** -1 for left, 1 for right, and 0 for neither or both. */
    public static int x(int input) {
        return (holds(input, RIGHT) ? 1 : 0) - (holds(input, LEFT) ? 1 : 0);
    }

    /** -1 for up, 1 for down, and 0 for neither or both. */
    public static int y(int input) {
        return (holds(input, DOWN) ? 1 : 0) - (holds(input, UP) ? 1 : 0);
    }

    /** The direction buttons that go this way. Only the signs count. */
    public static int toward(int dx, int dy) {
        return (dx < 0 ? LEFT : dx > 0 ? RIGHT : NONE) | (dy < 0 ? UP : dy > 0 ? DOWN : NONE);
    }

    /** The input's angle from 0 to 359, measured as in {@link Fixed#angle}. A player with no pointer gives none. */
    public static OptionalInt aim(int input) {
        int stored = input >> AIM_SHIFT;
        return stored == 0 ? OptionalInt.empty() : OptionalInt.of(stored - 1);
    }

    /** An input that only aims. Rollback guesses that inputs repeat, so aim only along with the button that needs it. */
    public static int aimed(int degrees) {
        return (Math.floorMod(degrees, 360) + 1) << AIM_SHIFT;
    }
}
