package synclab.statesync;

import java.util.List;
import synclab.core.wire.Entity;

/** Decides what one client's snapshots leave out because the client has it already. */
public interface DeltaEncoder {
    /** What turns the snapshot of tick {@code baseline} into the new one. Tick 0 is the empty snapshot. */
    record Encoded(int baseline, List<Entity> changed, List<Integer> removed) {}

    /** The client holds the snapshot of this tick. Acknowledgements may arrive late, or twice. */
    void acknowledge(int tick);

    /** Encodes a tick's snapshot. The entities are in rising order of id, and so must the result's be. */
    Encoded encode(int tick, List<Entity> entities);
}
