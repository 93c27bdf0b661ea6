package synclab.exercises.internal.labs.bug;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import synclab.core.Input;
import synclab.core.Position;
import synclab.exercises.internal.sequences.Luck;

/** Where a player starts, and its inputs. After the last one it stays. */
record Route(Position start, List<Input> inputs) {
    /** Longer than a rollback in the session is deep, so that the others always guess a new key wrongly. */
    private static final int SHORTEST_HOLD = 4;

    private static final int LONGEST_HOLD = 12;
    private static final List<Input> KEYS =
            List.of(Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT, Input.FIRE, Input.STAY);

    /** A player who starts anywhere, and holds one key after another. */
    static Route random(Luck luck, int size, int ticks) {
        Position start = Position.ofCell(luck.between(0, size - 1), luck.between(0, size - 1));
        List<Input> inputs = new ArrayList<>();
        while (inputs.size() < ticks) {
            Input key = luck.oneOf(KEYS);
            if (inputs.isEmpty() || key != inputs.get(inputs.size() - 1)) {
                inputs.addAll(Collections.nCopies(luck.between(SHORTEST_HOLD, LONGEST_HOLD), key));
            }
        }
        return new Route(start, List.copyOf(inputs.subList(0, ticks)));
    }

    /** Counted from 1. */
    Input input(int number) {
        return number <= inputs.size() ? inputs.get(number - 1) : Input.STAY;
    }

    boolean changesKeyAt(int number) {
        return input(number) != input(number - 1);
    }
}
