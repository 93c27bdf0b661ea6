package synclab.statesync;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import synclab.core.wire.Entity;

/**
 * The recent snapshots of one client, kept at both ends for deltas to refer to.
 *
 * <p>Invariant: the server refers only to a snapshot that the client has acknowledged. The last one
 * sent may have been lost, and a delta against that could not be decoded. If the acknowledged one is too
 * old to have been kept, the server falls back to a full snapshot: a delta against nothing.
 */
final class Baselines {
    /** If a round trip takes this many snapshots or more, the baseline is gone and every snapshot is sent whole. */
    private static final int KEPT = 32;

    private static final Optional<List<Entity>> EMPTY_WORLD = Optional.of(List.of());

    private final NavigableMap<Integer, List<Entity>> byTick = new TreeMap<>();

    void remember(int tick, List<Entity> entities) {
        byTick.put(tick, entities);
        if (byTick.size() > KEPT) {
            byTick.pollFirstEntry();
        }
    }

    /** The snapshot of a tick; tick 0 is the empty one. Older ones are dropped, because a baseline never moves back. */
    Optional<List<Entity>> use(int tick) {
        if (tick == 0) {
            return EMPTY_WORLD;
        }
        if (byTick.containsKey(tick)) {
            byTick.headMap(tick).clear();
        }
        return Optional.ofNullable(byTick.get(tick));
    }
}
