package synclab.exercises.api;

import java.util.List;
import java.util.Optional;

/**
 * Lab 5: runs frames on guessed inputs, and runs them again when a guess was wrong. In each tick the peer
 * calls {@link #receive} for each packet, then {@link #repair}, then {@link #advance} unless it sits the tick
 * out. Its own input can come between those two, but only for a frame that has not run.
 *
 * <p>Your class needs a constructor {@code (int players, int limit, Frame start, Stepper stepper)}.
 */
public interface Rollback {
    /**
     * Takes a player's real input. Each player's inputs come once each, in order of frame.
     *
     * @param player whose input it is, from 1; your own player's come this way too
     * @param frame the frame that it belongs to, from 1; it may have run already, or lie ahead
     * @param key what the player did
     */
    void receive(int player, int frame, Key key);

    /**
     * Puts right every frame that ran with other inputs than the best now known.
     *
     * @return the newest frame, which has the same number as before
     */
    Frame repair();

    /**
     * Runs one new frame, unless the limit forbids it.
     *
     * @return that frame, or empty if the peer must wait
     */
    Optional<Frame> advance();

    /**
     * The game as it was after a frame. To save it, keep it; to restore it, step from it.
     *
     * @param number how many frames led to it; the start is frame 0
     * @param state names the saved game, and means something only to the {@link Stepper}
     */
    record Frame(int number, int state) {}

    /** The game's rules. */
    interface Stepper {
        /**
         * Runs one frame. {@code before} stays valid.
         *
         * @param before the start, or something that this method returned
         * @param keys each player's key, player 1 first
         * @return the frame after {@code before}
         */
        Frame step(Frame before, List<Key> keys);
    }
}
