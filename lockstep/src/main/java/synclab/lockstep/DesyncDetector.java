package synclab.lockstep;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import synclab.core.Hash;
import synclab.core.NumberedQueue;
import synclab.core.Probe;
import synclab.core.World;
import synclab.core.internal.BatchProbe;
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
    private record Batch(int lastFrame, long hash) {}

    private final int framesPerBatch;
    private final NumberedQueue<World> uncompared = new NumberedQueue<>(MatchPlan.WINDOW);
    private final Queue<Batch> batches = new ArrayDeque<>();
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
        batches.add(new Batch(uncompared.last(), batchHash));
        return OptionalLong.of(batchHash);
    }

    int framesCompared() {
        return uncompared.first() - 1;
    }

    /** Compares every frame for which the others' hashes are now here. */
    void compare(Supplier<Optional<List<HashReport>>> nextHashes, Probe probe, Consumer<Comparison> then) {
        while (!batches.isEmpty()) {
            Optional<List<HashReport>> theirs = nextHashes.get();
            if (theirs.isEmpty()) {
                return;
            }
            then.accept(compare(batches.remove(), theirs.get(), probe));
        }
    }

    private Comparison compare(Batch own, List<HashReport> theirs, Probe probe) {
        boolean matched = true;
        for (int index = 0; index < theirs.size(); index++) {
            matched &= theirs.get(index).hash() == own.hash();
        }
        probe.hashesCompared(own.lastFrame(), matched);
        if (!matched && !desynced) {
            desynced = true;
            dump(own, theirs, probe);
        }
        int firstFrame = uncompared.first();
        uncompared.discardThrough(own.lastFrame());
        return new Comparison(firstFrame, own.lastFrame(), own.hash(), theirs);
    }

    private void dump(Batch own, List<HashReport> theirs, Probe probe) {
        BatchProbe.of(probe)
                .batchDiffered(
                        uncompared.after(framesCompared(), own.lastFrame() - framesCompared()),
                        own.hash(),
                        theirs.stream()
                                .filter(report -> report.hash() != own.hash())
                                .toList());
    }
}
