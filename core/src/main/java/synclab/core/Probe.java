package synclab.core;

import java.util.List;

/** Where a node says what it just did, for metrics and traces. Nothing flows back to the node. */
public interface Probe {
    // Every engine

    /** The local player gave its input with this number. */
    default void inputGiven(int number, Input input) {}

    /** The node has stepped, and this is what its screen now shows. */
    default void stepped(int frame, World world) {}

    /** The node could not run this frame, for want of something from these addresses. */
    default void waited(int frame, List<Integer> waitingFor) {}

    /** A shot was judged for good: by the server, or by the shooter's own peer. */
    default void shot(Shot shot) {}

    /** In a rollback or a correction, the node ran one frame or one input again, and got from one world to the next. */
    default void replayed(World before, World after) {}

    // Lockstep and rollback

    /** A peer has read more of another player's inputs, and now holds them up to this frame. */
    default void inputsReceived(int player, int throughFrame) {}

    /** The screen now shows the real effect of this many inputs of the local player, and of the others. */
    default void showing(int ownInputs, long otherInputs) {}

    /** A frame has run with everyone's real inputs, and will never run again. */
    default void confirmed(int frame, List<Input> inputs, World world, long hash) {}

    /** A peer has held its hash of this frame against everyone else's. */
    default void hashesCompared(int frame, boolean matched) {}

    /** A peer has run and compared the last frame. */
    default void finished() {}

    /** A peer found its first frame that differs from another's, and dumps its own world of that frame. */
    default void desynced(int frame, World own, int peer, long peerHash) {}

    /** A peer ran a frame twice from the same inputs, and got two worlds. */
    default void selfTestFailed(int frame, World first, World second) {}

    /** A peer went back to before this frame and ran {@code depth} frames again, which changed its present. */
    default void rolledBack(int firstFrame, int depth, World before, World after) {}

    /** A peer sat a tick out because it was this many frames ahead of another. */
    default void slowed(int lead) {}

    default void delayChanged(int inputDelay, long roundTripMicros) {}

    // State sync

    /** The server applied a player's input, which came from {@code sender} and moved the player that far. */
    default void inputApplied(int player, int number, int sender, int distance) {}

    default void inputRefused(int sender, int number, Refusal reason) {}

    /** The server ends a tick holding this many of a player's inputs. It starved if it had none to apply. */
    default void inputsHeld(int player, int count, boolean starved) {}

    /** The server sent a snapshot: the changes since the one of tick {@code baseline}, or everything if that is 0. */
    default void snapshotSent(int to, int baseline, int entities, int bytes) {}

    /** A client accepted the snapshot of a server tick, which covers its inputs up to {@code ack}. */
    default void snapshotAccepted(int tick, int ack, World world) {}

    /** A client held its prediction for an input against the server's result for the same input. */
    default void predictionChecked(int ack, Position predicted, Position authoritative) {}

    default void corrected(Correction correction) {}

    default void drew(Drawing drawing) {}
}
