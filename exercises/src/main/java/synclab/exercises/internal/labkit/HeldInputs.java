package synclab.exercises.internal.labkit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * For each player, the last frame up to which every input has arrived. A peer acknowledges that frame, whatever the
 * student's class does with the inputs.
 */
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

    /**
     * The players whose input for this frame is missing. If the student's class waits although none is, all players are
     * listed.
     */
    public List<Integer> missingFrom(int frame) {
        return IntStream.rangeClosed(1, through.length)
                .filter(player -> through(player) < frame || wholeThrough() >= frame)
                .boxed()
                .toList();
    }
}
