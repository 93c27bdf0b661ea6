package synclab.exercises.api;

/**
 * Lab 7: what a server checks before it believes a client.
 *
 * <p>Your class needs a constructor {@code (int speed)}.
 */
public interface Guard {
    /**
     * Notes a login, which the server has verified. A player who reconnects logs in again.
     *
     * @param connection a number that is never used for another login, and that no client can fake
     * @param player who logged in, from 1
     */
    void onLogin(int connection, int player);

    /**
     * Decides whether a packet is read or thrown away.
     *
     * @param connection where it really came from
     * @param player whose inputs it says that it holds, which can be any int
     * @return true to read it
     */
    boolean maySpeakFor(int connection, int player);

    /**
     * Decides whether a player's next input is applied now, or waits. While inputs are waiting, the server
     * asks again and again in each tick, until you say no.
     *
     * @param player a player who has logged in
     * @param ticksPassed ticks since that player's first login, this one included
     * @return true to have one input applied
     */
    boolean admit(int player, int ticksPassed);

    /**
     * Decides whether one input can have led where the client claims. If not, the server works it out itself.
     *
     * @param from where the server has the player
     * @param claim where the client says that it got to, which can be any two ints
     * @return true to believe the claim
     */
    boolean isLegalStep(Point from, Point claim);
}
