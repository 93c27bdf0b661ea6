package synclab.lockstep;

import java.util.List;
import synclab.core.Input;

/** Where a node keeps the inputs that it still needs. */
public interface InputStore {
    /** A player's inputs for consecutive frames. They may be early, or repeats. */
    void offer(int player, int firstFrame, List<Input> inputs);

    /** The last frame up to which none of this player's inputs is missing. */
    int heldThrough(int player);
}
