package synclab.core;

/** The hands on a player's keys: a script, a bot or a person. */
@FunctionalInterface
public interface Controller {
    /** The player's input with this number, counting from 1, asked for at this moment with this on screen. */
    Input input(int number, long nowMicros, World drawn);

    /**
     * An input that only fills a gap, asked for just before {@link #input} at the same moment. A peer needs one
     * whenever its input delay grows. Hands that go by the clock must not spend a tap on both.
     */
    default Input filler(int number, long nowMicros, World drawn) {
        return input(number, nowMicros, drawn);
    }
}
