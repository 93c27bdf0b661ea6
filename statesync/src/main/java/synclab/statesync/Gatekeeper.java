package synclab.statesync;

import synclab.core.Position;

/** The three questions that a server asks about an input. {@link Authority} has the usual answers. */
public interface Gatekeeper {
    boolean maySpeakFor(int sender, int player);

    /**
     * Whether a player's next input may be applied now, {@code ticksPassed} after the player connected. The server
     * applies the input whenever the answer is yes.
     */
    boolean admits(int player, int inputNumber, int ticksPassed);

    /** Whether to take the client's word for where one input led. */
    boolean believes(Position from, Position claim);
}
