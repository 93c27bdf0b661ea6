package synclab.lockstep.internal.roster;

import java.util.List;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.internal.inputs.GridInputs;
import synclab.lockstep.InputStore;

/** An {@link InputStore} for any game: it holds packed buttons. */
public interface ButtonStore extends InputStore {
    /** A player's inputs for consecutive frames. They may be early, or repeats. */
    void add(int player, Run<Integer> inputs);

    @Override
    default void offer(int player, int firstFrame, List<Input> inputs) {
        add(player, new Run<>(firstFrame, GridInputs.pack(inputs)));
    }
}
