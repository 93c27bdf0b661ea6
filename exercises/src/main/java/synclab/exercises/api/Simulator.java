package synclab.exercises.api;

import java.util.List;

/**
 * Lab 1: the game itself, as every lockstep peer runs it.
 *
 * <p>Your class needs a constructor {@code (Dice dice)}.
 */
public interface Simulator {
    /**
     * Runs one frame.
     *
     * @param state the game before the frame
     * @param presses one for each player, in the order that they reached this peer
     * @param board the settings to play by
     * @return the game after the frame
     */
    State step(State state, List<Press> presses, Board board);

    /**
     * Makes a fingerprint for peers to compare.
     *
     * @param state the game after some frame
     * @return 64 bits that depend on all of the state, and on nothing else
     */
    long hash(State state);

    /**
     * The whole game. The lists in a state that you are given are your own copies, to keep or change.
     *
     * @param players where each player is; player 1 is at index 0
     * @param scores the coins that each player has taken, in the same order
     * @param coins where each coin is
     * @param random the state of the game's random generator
     */
    record State(List<Point> players, List<Integer> scores, List<Point> coins, long random) {}

    /**
     * The game's settings.
     *
     * @param wall the largest x and y that a player can have; the smallest is 0
     * @param speed how far one move goes
     * @param collisions whether players block each other
     */
    record Board(int wall, int speed, boolean collisions) {}

    /**
     * One player's input for the frame.
     *
     * @param player the player's number, from 1
     * @param key what the player does
     */
    record Press(int player, Key key) {}

    /** The game's random generator. It remembers nothing: its state is {@link State#random}. */
    interface Dice {
        /**
         * Rolls once.
         *
         * @param random the generator's state
         * @return its next state
         */
        long roll(long random);

        /**
         * Reads a roll as a place.
         *
         * @param random what {@link #roll} returned
         * @return a cell of the grid
         */
        Point cell(long random);
    }
}
