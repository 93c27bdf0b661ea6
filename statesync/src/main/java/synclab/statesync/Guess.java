package synclab.statesync;

import synclab.core.Player;

/** An input that the server has not acknowledged, and what the client believes it makes of the player. */
record Guess(int input, Player result) {
    /** The threshold forgives a small error of place. Any other field must be exactly right. */
    static boolean isCloseEnough(Player predicted, Player authoritative, int threshold) {
        return predicted.position().distanceTo(authoritative.position()) <= threshold
                && predicted.at(authoritative.position()).thing().equals(authoritative.thing());
    }
}
