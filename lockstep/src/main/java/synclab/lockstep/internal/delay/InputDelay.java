package synclab.lockstep.internal.delay;

import synclab.core.Probe;

/** Decides how many frames ahead of the game a peer gives its inputs. */
public interface InputDelay {
    /** The delay to use now, in frames. It is asked for once a frame. */
    int next(Probe probe);

    default void inputSent(int frame, long nowMicros) {}

    /** A node says that it holds this peer's inputs up to a frame. */
    default void acknowledged(int node, int frame, long nowMicros) {}

    /** The node has left, and its round trip no longer matters. */
    default void forget(int node) {}
}
