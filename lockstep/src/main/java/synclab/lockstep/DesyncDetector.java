package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import synclab.core.Hash;
import synclab.core.NumberedQueue;
import synclab.core.Probe;
import synclab.core.World;
import synclab.core.internal.BatchProbe;
import synclab.core.internal.LongQueue;
import synclab.core.wire.HashReport;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.recovery.Comparison;

/**
 * Notices when a frame's result differs between peers. No peer is the authority, so this cannot tell whose is right.
 * It dumps its worlds for someone to compare, and passes each result on, in case the peers vote.
 *
 * <p>Peers exchange one hash for each batch of frames, and by default a batch is one frame. That hash is made from the
 * hashes of all the batch's frames. Sending only the last frame's would miss two worlds that part and then meet again,
 * as they do when a wall stops a player in both.
 *
 * <p>Invariant: only confirmed frames are compared, in order and with none skipped, and a hash is only ever compared
 * with hashes of the same frames. Two peers' latest hashes differ all the time in a healthy game, and so do their
 * predictions.
 */
final class DesyncDetector {
    private final int framesPerBatch;
    private final NumberedQueue<World> uncompared = new NumberedQueue<>(MatchPlan.WINDOW);

    // The batches that have yet to be compared: the last frame of each, and its hash.
    private final LongQueue batchEnds = new LongQueue(MatchPlan.WINDOW);
    private final LongQueue batchHashes = new LongQueue(MatchPlan.WINDOW);

    private long batchHash;
    private boolean desynced;

    /** The first frame that it is given is the one after {@code framesSkipped}, which must end a batch. */
    DesyncDetector(int framesPerBatch, int framesSkipped) {
        this.framesPerBatch = framesPerBatch;
        uncompared.skipThrough(framesSkipped);
    }

    /**
     * Whether another frame can be kept. Frames wait here for the others' hashes, so a peer that sends none fills it.
     */
    boolean hasRoom() {
        return !uncompared.isFull();
    }

    /** Keeps the next confirmed frame until it can be compared. If it ends a batch, returns the hash to send. */
    OptionalLong add(World world, long hash, boolean endsGame) {
        boolean startsBatch = uncompared.last() % framesPerBatch == 0;
        batchHash = startsBatch ? hash : Hash.add(batchHash, hash);
        uncompared.add(world);
        if (uncompared.last() % framesPerBatch != 0 && !endsGame) {
            return OptionalLong.empty();
        }
        batchEnds.push(uncompared.last());
        batchHashes.push(batchHash);
        return OptionalLong.of(batchHash);
    }

    int framesCompared() {
        return uncompared.first() - 1;
    }

    /** Compares every frame for which the others' hashes are now here. */
    void compare(Supplier<Optional<List<HashReport>>> nextHashes, Probe probe, Consumer<Comparison> then) {
        while (!batchEnds.isEmpty()) {
            Optional<List<HashReport>> theirs = nextHashes.get();
            if (theirs.isEmpty()) {
                return;
            }
            then.accept(compare((int) batchEnds.take(), batchHashes.take(), theirs.get(), probe));
        }
    }

    private Comparison compare(int lastFrame, long ownHash, List<HashReport> theirs, Probe probe) {
        boolean matched = true;
        for (int index = 0; index < theirs.size(); index++) {
            matched &= theirs.get(index).hash() == ownHash;
        }
        probe.hashesCompared(lastFrame, matched);
        if (!matched && !desynced) {
            desynced = true;
            dump(lastFrame, ownHash, theirs, probe);
        }
        int firstFrame = uncompared.first();
        uncompared.discardThrough(lastFrame);
        return new Comparison(firstFrame, lastFrame, ownHash, theirs);
    }

    private void dump(int lastFrame, long ownHash, List<HashReport> theirs, Probe probe) {
        BatchProbe.of(probe)
                .batchDiffered(
                        uncompared.after(framesCompared(), lastFrame - framesCompared()),
                        ownHash,
                        theirs.stream()
                                .filter(report -> report.hash() != ownHash)
                                .toList());
    }
}
