package synclab.runner.internal.causes;

import java.util.List;
import java.util.Optional;
import synclab.core.Player;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.internal.measure.Explainer;

/** The part of an {@link Explainer} that says why clients' predictions were repaired. */
interface RepairCauses {
    /** Takes the next event of the trace, and returns its cause if it is a correction or a world repair. */
    Optional<Finding> follow(TraceEvent event);

    void moved(int player, int sender, int input, boolean claimBelieved, World before, World after);

    default void keysGuessed(int client, List<Integer> buttons) {}

    default void mispredicted(int client, Player predicted) {}
}
