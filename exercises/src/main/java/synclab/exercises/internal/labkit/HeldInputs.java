package synclab.exercises.internal.labkit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How far each player's inputs have come with no gap. A peer acknowledges that, whatever a student does with them. */
public final class HeldInputs {
    private final int[] through;

    public HeldInputs(int players) {
        this.through = new int[players];
    }

    public int through(int player) {
        return through[player - 1];
    }

    public void extend(int player, int frame) {
        through[player - 1] = Math.max(through[player - 1], frame);
    }

    public int wholeThrough() {
        return Arrays.stream(through).min().orElseThrow();
    }

    /** A student's class may wait though nothing is missing. For all that anyone can tell, it then waits for everyone. */
    public List<Integer> missingFrom(int frame) {
        return IntStream.rangeClosed(1, through.length)
                .filter(player -> through(player) < frame || wholeThrough() >= frame)
                .boxed()
                .toList();
    }
}
