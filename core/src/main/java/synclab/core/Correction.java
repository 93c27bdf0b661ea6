package synclab.core;

/**
 * One repair of a wrong prediction.
 *
 * @param ack the input whose result was wrong
 * @param predicted where the client thought that input left it
 * @param authoritative where the server says that input left it
 * @param replayed how many later inputs were run again
 * @param before the player's present position before the repair
 * @param after the player's present position after the repair
 */
public record Correction(
        int ack, Position predicted, Position authoritative, int replayed, Position before, Position after) {
    /** The jump that the player sees. */
    public int size() {
        return before.distanceTo(after);
    }
}
