package synclab.core.internal.hockey;

import synclab.core.Hash;
import synclab.core.game.Fixed;
import synclab.core.game.Kind;
import synclab.core.game.Thing;

/**
 * The puck. It floats on air, so only a paddle or a wall changes its velocity.
 *
 * @param serve counts the serves. A screen that sees it change does not draw the puck sliding back to the middle.
 * @param holder the player whose half the puck was last well inside
 * @param heldTicks for how long that has been the same player
 */
record Puck(Vector2 place, Vector2 velocity, int serve, int holder, int heldTicks) {
    static final int ID = 100;
    static final int RADIUS = 300;
    static final Kind KIND = Kind.named("puck", "vx", "vy", "serve", "holder", "held_ticks")
            .disc(RADIUS)
            .jumpsWhen("serve");

    /** The distance between the centres of a paddle and a puck that touch. */
    static final int TOUCH = RADIUS + Paddle.RADIUS;

    /** In thousandths of a cell a second, at the standard {@code puck_speed}. */
    static final int TOP_SPEED = 12_000;

    /** The share of its speed toward a wall or a paddle that the puck keeps, in thousandths. */
    private static final int BOUNCE = 800;

    /** On player 1's side, and out of player 2's reach. */
    private static final Vector2 SERVE_FROM = new Vector2(Table.CENTRE.x() - 1000, Table.CENTRE.y());

    /**
     * A serve goes toward the receiver's end at a quarter of the top speed. It also goes up or down, at a share of that
     * which the seed picks from this range, in thousandths. So it never goes straight into the goal.
     */
    private static final int FLATTEST_SERVE = 450;

    private static final int STEEPEST_SERVE = 900;

    static Puck served(int serve, int receiver, long seed, int topSpeed) {
        long luck = Hash.of(seed, serve);
        int speed = topSpeed / 4;
        int slope = FLATTEST_SERVE + Hash.pick(luck, STEEPEST_SERVE - FLATTEST_SERVE + 1);
        int upOrDown = luck < 0 ? -1 : 1;
        Vector2 velocity = new Vector2(-speed, upOrDown * Fixed.multiply(speed, slope));
        return new Puck(
                Table.mirroredFor(receiver, SERVE_FROM), Table.turnedFor(receiver, velocity), serve, receiver, 0);
    }

    static Puck of(Thing thing) {
        return new Puck(
                new Vector2(thing.x(), thing.y()),
                new Vector2(thing.get("vx"), thing.get("vy")),
                thing.get("serve"),
                thing.get("holder"),
                thing.get("held_ticks"));
    }

    Thing toThing() {
        return KIND.at(ID, place.x(), place.y(), velocity.x(), velocity.y(), serve, holder, heldTicks);
    }

    /** Moves by one of a tick's equal slices. Each is cut from the whole tick's way, so rounding does not add up. */
    Puck slid(int slice, int slices, int ticksPerSecond) {
        Vector2 way = velocity.scaled(1, ticksPerSecond);
        return moving(place.plus(way.scaled(slice + 1, slices)).minus(way.scaled(slice, slices)), velocity);
    }

    /** If it overlaps the paddle, it is put back on the rim, and bounces as off something far heavier than itself. */
    Puck bouncedOff(Paddle paddle, int topSpeed) {
        Vector2 gap = place.minus(paddle.place());
        if (!gap.isShorterThan(TOUCH)) {
            return this;
        }
        Vector2 outward = gap.equals(Vector2.ZERO) ? Table.turnedFor(paddle.player(), new Vector2(1, 0)) : gap;
        int closing = Math.max(0, paddle.velocity().minus(velocity).along(outward));
        Vector2 kick = outward.withLength(Fixed.multiply(closing, Fixed.ONE + BOUNCE));
        return moving(
                paddle.place().plus(outward.withLength(TOUCH)),
                velocity.plus(kick).noLongerThan(topSpeed));
    }

    Puck bouncedOffWalls() {
        Vector2 inside = withinWalls();
        return inside.equals(place)
                ? this
                : moving(
                        inside,
                        new Vector2(
                                rebound(velocity.x(), inside.x() - place.x()),
                                rebound(velocity.y(), inside.y() - place.y())));
    }

    boolean isOnTheTable() {
        return place.equals(withinWalls());
    }

    /** Whether it has reached either end of the table between the posts. */
    boolean isInAGoal() {
        return place.x() != withinWalls().x() && Math.abs(place.y() - Table.CENTRE.y()) < Table.GOAL_WIDTH / 2;
    }

    /** Counts a tick against its holder. Trembling on the centre line, between two paddles, does not start a new count. */
    Puck heldOneTickMore() {
        boolean changedHands = Table.ownerOf(place) != holder && Math.abs(place.x() - Table.CENTRE.x()) > TOUCH;
        return changedHands
                ? new Puck(place, velocity, serve, Table.ownerOf(place), 0)
                : new Puck(place, velocity, serve, holder, heldTicks + 1);
    }

    private Puck moving(Vector2 newPlace, Vector2 newVelocity) {
        return new Puck(newPlace, newVelocity, serve, holder, heldTicks);
    }

    private Vector2 withinWalls() {
        return new Vector2(
                Fixed.clamp(place.x(), RADIUS, Table.WIDTH - RADIUS),
                Fixed.clamp(place.y(), RADIUS, Table.HEIGHT - RADIUS));
    }

    /** The speed along one axis, after a wall has pushed the puck this far back along it. */
    private static int rebound(int speed, int pushedBack) {
        return (long) speed * pushedBack < 0 ? -Fixed.multiply(speed, BOUNCE) : speed;
    }
}
