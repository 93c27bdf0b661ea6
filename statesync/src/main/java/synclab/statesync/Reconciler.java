package synclab.statesync;

import java.util.Optional;
import synclab.core.NumberedQueue;
import synclab.core.Player;

/** Decides what a client does once it learns that a prediction was wrong. */
interface Reconciler {
    /**
     * Repairs the prediction, or returns empty to live with the error.
     *
     * @param authoritative what the server says the acknowledged input made of the player
     * @param pending the later inputs, which that does not include; their guesses may be revised
     */
    Optional<Repair> reconcile(Player authoritative, NumberedQueue<Guess> pending, Move move);

    /** The game's rule for one input of the local player. */
    interface Move {
        Player apply(Player from, int input);
    }

    /** The player as it now is, and how many inputs were run again to find out. */
    record Repair(Player present, int replayed) {}
}
