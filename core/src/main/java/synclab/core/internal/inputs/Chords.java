package synclab.core.internal.inputs;

import synclab.core.game.Buttons;

/** The parts of a chord, which is an input that may hold several {@link Buttons} and an aim. Each is a mask. */
public final class Chords {
    public static final int LEFT_AND_RIGHT = Buttons.LEFT | Buttons.RIGHT;
    public static final int UP_AND_DOWN = Buttons.UP | Buttons.DOWN;
    public static final int DIRECTIONS = LEFT_AND_RIGHT | UP_AND_DOWN;
    public static final int ACTIONS = Buttons.FIRE | Buttons.JUMP;
    public static final int BUTTONS = DIRECTIONS | ACTIONS;

    private Chords() {}

    /** The input with its aim alone, if it has one. */
    public static int aimOf(int input) {
        return input & ~BUTTONS;
    }
}
