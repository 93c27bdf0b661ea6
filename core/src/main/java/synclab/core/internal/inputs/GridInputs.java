package synclab.core.internal.inputs;

import java.util.ArrayList;
import java.util.List;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.game.Buttons;

/**
 * Engines carry every game's inputs as packed {@link Buttons}. Each of the grid game's {@link Input}s is one of those,
 * and is called plain: it holds one button at most, and no aim.
 */
public final class GridInputs {
    /** The input with which a player leaves. It is above every button and aim, and no game is ever given it. */
    public static final int LEAVE = 1 << 15;

    /** Every button held, with no aim. */
    public static final int ALL_BUTTONS = 2 * Buttons.JUMP - 1;

    private static final int HIGHEST = Buttons.aimed(359) | ALL_BUTTONS;
    private static final Input[] NEAREST = new Input[ALL_BUTTONS + 1];

    static {
        for (int input = 0; input <= ALL_BUTTONS; input++) {
            NEAREST[input] = findNearest(input);
        }
    }

    private GridInputs() {}

    public static int pack(Input input) {
        return switch (input) {
            case STAY -> Buttons.NONE;
            case UP -> Buttons.UP;
            case DOWN -> Buttons.DOWN;
            case LEFT -> Buttons.LEFT;
            case RIGHT -> Buttons.RIGHT;
            case FIRE -> Buttons.FIRE;
            case LEAVE -> LEAVE;
        };
    }

    /** The same input if it is plain. Otherwise firing goes before moving, and moving across before moving down. */
    public static Input nearest(int input) {
        return input == LEAVE ? Input.LEAVE : NEAREST[input & ALL_BUTTONS];
    }

    private static Input findNearest(int input) {
        if (Buttons.holds(input, Buttons.FIRE)) {
            return Input.FIRE;
        } else if (Buttons.x(input) != 0) {
            return Buttons.x(input) < 0 ? Input.LEFT : Input.RIGHT;
        } else if (Buttons.y(input) != 0) {
            return Buttons.y(input) < 0 ? Input.UP : Input.DOWN;
        }
        return Input.STAY;
    }

    public static boolean isPlain(int input) {
        return pack(nearest(input)) == input;
    }

    /** Whether a number from a packet or a file is an input at all. */
    public static boolean isValid(int input) {
        return (0 <= input && input <= HIGHEST) || input == LEAVE;
    }

    public static List<Integer> pack(List<Input> inputs) {
        List<Integer> packed = new ArrayList<>(inputs.size());
        for (Input input : inputs) {
            packed.add(pack(input));
        }
        return packed;
    }

    public static List<Input> nearest(List<Integer> inputs) {
        List<Input> plain = new ArrayList<>(inputs.size());
        for (int input : inputs) {
            plain.add(nearest(input));
        }
        return plain;
    }

    public static Run<Integer> pack(Run<Input> inputs) {
        return new Run<>(inputs.first(), pack(inputs.items()));
    }

    public static Run<Input> nearest(Run<Integer> inputs) {
        return new Run<>(inputs.first(), nearest(inputs.items()));
    }
}
