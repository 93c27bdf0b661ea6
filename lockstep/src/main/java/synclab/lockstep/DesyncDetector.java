package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import synclab.core.NumberedQueue;
import synclab.core.Probe;
import synclab.core.World;
import synclab.core.wire.HashReport;

/**
 * Finds the first frame whose result differs between peers. Lockstep cannot repair that, because no
 * peer is the authority; it can only notice, and dump its world of that frame for someone to compare.
 *
 * <p>Invariant: only confirmed frames are compared, in order and with none skipped, and a hash is only ever compared
 * with hashes of the same frame. Two peers' latest hashes differ all the time in a healthy game, and so do their
 * predictions.
 */
final class DesyncDetector {
    private record HashedWorld(World world, long hash) {}

    private final NumberedQueue<HashedWorld> uncompared = new NumberedQueue<>(LockstepSetup.WINDOW);
    private boolean desynced;

    /**
     * Whether another frame can be kept. Frames wait here for the others' hashes, so a peer that sends none fills it.
     */
    boolean hasRoom() {
        return !uncompared.isFull();
    }

    /** Keeps the next confirmed frame until it can be compared. */
    void add(World world, long hash) {
        uncompared.add(new HashedWorld(world, hash));
    }

    int framesCompared() {
        return uncompared.first() - 1;
    }

    /** Compares every frame for which the others' hashes are now here. */
    void compare(Supplier<Optional<List<HashReport>>> nextHashes, Probe probe) {
        while (!uncompared.isEmpty()) {
            Optional<List<HashReport>> theirs = nextHashes.get();
            if (theirs.isEmpty()) {
                return;
            }
            compare(uncompared.take(), theirs.get(), probe);
        }
    }

    private void compare(HashedWorld own, List<HashReport> theirs, Probe probe) {
        for (HashReport report : theirs) {
            if (report.hash() != own.hash()) {
                probe.hashesCompared(framesCompared(), false);
                if (!desynced) {
                    desynced = true;
                    probe.desynced(framesCompared(), own.world(), report.player(), report.hash());
                }
                return;
            }
        }
        probe.hashesCompared(framesCompared(), true);
    }
}
