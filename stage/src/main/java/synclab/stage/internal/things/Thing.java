package synclab.stage.internal.things;

import synclab.stage.internal.picture.Spot;

/**
 * One thing in a game's world.
 *
 * @param number tells it from the others of its kind, and stays the same from frame to frame
 * @param at its centre, in cells
 */
public record Thing(Kind kind, int number, Spot at) {
    /** The kinds, from the back of the board to the front. */
    public enum Kind {
        /** Something that moves by itself, of which there may be thousands. */
        EXTRA,
        /** Something to take. It appears in its place, and never glides there. */
        PICKUP,
        PLAYER
    }

    /** What is the same for this thing in every frame and on every machine. */
    record Identity(Kind kind, int number) {}

    Identity identity() {
        return new Identity(kind, number);
    }
}
