package synclab.core.internal.recovery;

import synclab.core.Probe;

/** A probe that also hears how a peer recovers. */
public interface RecoveryProbe extends Probe {
    RecoveryProbe DEAF = new RecoveryProbe() {};

    /** The probe itself if it takes these reports, and otherwise one that ignores them. */
    static RecoveryProbe of(Probe probe) {
        return probe instanceof RecoveryProbe listening ? listening : DEAF;
    }

    /** The peer's hash of the batch that ends with this frame was outvoted, so it asks the donor for a state. */
    default void outvoted(int donor, int frame) {}

    /** One more piece of a state has arrived. */
    default void pieceReceived() {}

    /** The peer took the donor's state of this frame, and ran so many confirmed frames again on top of it. */
    default void resynced(int donor, int frame, int framesRunAgain) {}

    /** A latecomer starts from the donor's state of this frame. */
    default void startedFrom(int donor, int frame, int pieces) {}

    /** The peer has learnt in which frame a late player enters the game. */
    default void admitted(int player, int frame) {}

    /** A late player has run the frame in which it enters, and has this many inputs to give. */
    default void joined(int frame, int inputCount) {}

    /** The peer has learnt that the frames after this one come from a new host. */
    default void hostChanged(int host, int frame) {}
}
