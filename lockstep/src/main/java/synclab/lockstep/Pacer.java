package synclab.lockstep;

/** Decides whether a rollback peer sits a tick out to let the others catch up. */
interface Pacer {
    /** Whether to run no frame in this tick. {@code lead} is how many frames this peer is ahead. */
    boolean shouldSkip(int lead);
}
