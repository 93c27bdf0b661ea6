package synclab.lockstep.internal.exchange;

import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.lockstep.internal.MatchPlan;

/** A peer's side of its dealings with one relay or host: what that hub has yet to acknowledge. */
final class HubLink {
    /** The hub is the only receiver of the outboxes. */
    private static final int ONLY = 1;

    final int hub;
    final Outbox<Integer> inputs = new Outbox<>(1, MatchPlan.WINDOW);
    final Outbox<Long> hashes = new Outbox<>(1, MatchPlan.WINDOW);
    /** The last batch whose hashes this hub collects. It has a limit only once the hub is known to have a successor. */
    int lastBatch = Integer.MAX_VALUE;
    /** Whether the hub has sent frames or hashes since the peer last wrote to it. */
    boolean awaitsAnswer;

    /** The hub assembles the frames after this one. */
    HubLink(int hub, int framesBefore) {
        this.hub = hub;
        inputs.skipThrough(framesBefore);
    }

    boolean hasRoom() {
        return inputs.hasRoom() && hashes.hasRoom();
    }

    boolean hasSuccessor() {
        return lastBatch != Integer.MAX_VALUE;
    }

    boolean owesInputs() {
        return inputs.owes(ONLY);
    }

    void acknowledge(RelayUpdate update) {
        inputs.acknowledge(ONLY, update.inputAck());
        hashes.acknowledge(ONLY, update.hashAck());
    }

    PeerUpdate update(int framesHeld, int batchesHeld, int limit) {
        return new PeerUpdate(framesHeld, batchesHeld, inputs.owedTo(ONLY, limit), hashes.owedTo(ONLY, limit));
    }

    /** The hub needs nothing more, so nothing is kept for it or repeated to it. */
    void close() {
        inputs.forget(ONLY);
        hashes.forget(ONLY);
    }
}
