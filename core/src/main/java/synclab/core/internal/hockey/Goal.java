package synclab.core.internal.hockey;

import synclab.core.game.Kind;
import synclab.core.game.Thing;

/**
 * A goal that has just been scored, kept for a while so that every screen gets to play it.
 *
 * @param number which of the scorer's goals it is, from 1
 */
record Goal(int scorer, int number, Vector2 place, int ticksLeft) {
    static final Kind KIND = Kind.named("goal", "scorer", "number", "ticks_left")
            .disc(1400)
            .coloured(Kind.Colour.GOLD)
            .effect();

    private static final int FIRST_ID = 1000;

    static Goal of(Thing thing) {
        return new Goal(
                thing.get("scorer"), thing.get("number"), new Vector2(thing.x(), thing.y()), thing.get("ticks_left"));
    }

    /** The id says whose goal it is, and which. If a rollback moves the goal to another frame, it is still the same one. */
    Thing toThing() {
        return KIND.at(FIRST_ID + 2 * number + scorer, place.x(), place.y(), scorer, number, ticksLeft);
    }

    Goal older() {
        return new Goal(scorer, number, place, ticksLeft - 1);
    }
}
