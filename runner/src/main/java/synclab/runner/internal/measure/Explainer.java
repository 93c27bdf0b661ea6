package synclab.runner.internal.measure;

import java.util.List;
import java.util.Optional;
import synclab.core.Player;
import synclab.core.World;
import synclab.net.Transit;
import synclab.net.internal.link.Queueing;
import synclab.runner.TraceEvent;

/** Follows a traced run, and says why things happened. It also hears a few reports that the trace leaves out. */
public interface Explainer {
    /** For a run that keeps no trace. */
    Explainer NONE = event -> Optional.empty();

    /** Takes the next event of the trace, and returns its cause if it is one that has a cause. */
    Optional<TraceEvent.Cause> follow(TraceEvent event);

    default void sent(Transit packet, Queueing queueing) {}

    default void inputRead(int peer, int player, int frame, int input) {}

    default void relayHolds(int player, int throughFrame) {}

    default void moved(int player, int sender, int input, boolean claimBelieved, World before, World after) {}

    default void keysGuessed(int client, List<Integer> buttons) {}

    default void mispredicted(int client, Player predicted) {}
}
