package synclab.core;

/** The source of a player's inputs: a script, a bot or a person. */
@FunctionalInterface
public interface Controller {
    /** The player's input with this number, counting from 1. {@code drawn} is the world on the player's screen. */
    Input input(int number, long nowMicros, World drawn);

    /**
     * An extra input, which a peer needs when its input delay grows by a frame. It is asked for just before
     * {@link #input}, at the same moment, so a controller that goes by the clock must not use one key press for both.
     */
    default Input filler(int number, long nowMicros, World drawn) {
        return input(number, nowMicros, drawn);
    }
}
