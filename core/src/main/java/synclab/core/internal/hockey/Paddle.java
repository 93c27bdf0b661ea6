package synclab.core.internal.hockey;

import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Kind;
import synclab.core.game.Thing;

/** One player's paddle. Nothing but that player's keys moves it, so its own client can predict it exactly. */
record Paddle(int player, Vector2 place, Vector2 velocity) {
    static final int RADIUS = 550;
    static final Kind KIND = Kind.named("paddle", "vx", "vy").disc(RADIUS);

    /** In thousandths of a cell a second, at the standard {@code speed}. */
    static final int TOP_SPEED = 6000;

    /** A paddle takes a fifth of a second to reach its top speed, and as long to stop. */
    static final int STARTS_PER_SECOND = 5;

    private static final Vector2 HOME = new Vector2(1500, Table.CENTRE.y());

    static Paddle atHome(int player) {
        return new Paddle(player, Table.mirroredFor(player, HOME), Vector2.ZERO);
    }

    static Paddle of(Thing thing) {
        return new Paddle(thing.id(), new Vector2(thing.x(), thing.y()), new Vector2(thing.get("vx"), thing.get("vy")));
    }

    Thing toThing() {
        return KIND.at(player, place.x(), place.y(), velocity.x(), velocity.y());
    }

    /** One tick later. The velocity comes closer to what the keys ask for, and the paddle moves by it. */
    Paddle steered(int input, int topSpeed, int ticksPerSecond) {
        Vector2 wanted = new Vector2(topSpeed * Buttons.x(input), topSpeed * Buttons.y(input)).noLongerThan(topSpeed);
        Vector2 push = wanted.minus(velocity).noLongerThan(topSpeed * STARTS_PER_SECOND / ticksPerSecond);
        Vector2 pushed = velocity.plus(push);
        Vector2 free = place.plus(pushed.scaled(1, ticksPerSecond));
        Vector2 held = withinOwnHalf(free);
        return new Paddle(
                player,
                held,
                new Vector2(held.x() == free.x() ? pushed.x() : 0, held.y() == free.y() ? pushed.y() : 0));
    }

    Paddle stopped() {
        return new Paddle(player, place, Vector2.ZERO);
    }

    boolean isInOwnHalf() {
        return place.equals(withinOwnHalf(place));
    }

    private Vector2 withinOwnHalf(Vector2 wanted) {
        int left = player == 1 ? 0 : Table.CENTRE.x();
        return new Vector2(
                Fixed.clamp(wanted.x(), left + RADIUS, left + Table.WIDTH / 2 - RADIUS),
                Fixed.clamp(wanted.y(), RADIUS, Table.HEIGHT - RADIUS));
    }
}
