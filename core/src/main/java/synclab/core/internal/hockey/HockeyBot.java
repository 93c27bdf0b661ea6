package synclab.core.internal.hockey;

import synclab.core.Hash;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;

/**
 * Plays to win from what its screen shows. It guards its goal until it can reach the puck, then gets behind the puck and
 * drives it at the goal. It has no memory, and knows nothing of lag.
 *
 * <p>Everything in it is mirrored so that it defends the left goal.
 *
 * @param aim where it wants to send the puck
 */
record HockeyBot(int player, Paddle own, Vector2 puckPlace, Vector2 puckVelocity, Vector2 aim, int topSpeed) {
    private static final int GUARD_DISTANCE = 1500;

    /** It leaves a faster puck to come to it, in thousandths of a cell a second. */
    private static final int FASTEST_CHASED = 6000;

    /** It looks this far ahead for a place to meet the puck, in steps of {@link #LOOK_STEP_MS}. */
    private static final int LOOK_AHEAD_MS = 800;

    private static final int LOOK_STEP_MS = 50;

    /** How far behind the puck it gets before it strikes. */
    private static final int WIND_UP = Puck.TOUCH + 350;

    /** It presses no key to close a smaller gap than this, or it would tremble. */
    private static final int NEAR_ENOUGH = 300;

    static HockeyBot of(Rally seen, int player, long luck, int topSpeed) {
        Paddle paddle = seen.paddle(player);
        Puck puck = seen.puck();
        return new HockeyBot(
                player,
                new Paddle(1, Table.mirroredFor(player, paddle.place()), Table.turnedFor(player, paddle.velocity())),
                Table.mirroredFor(player, puck.place()),
                Table.turnedFor(player, puck.velocity()),
                aimOf(seen, player, luck),
                topSpeed);
    }

    int input() {
        Vector2 meeting = meetingPlace();
        boolean reachable = meeting.x() < Table.CENTRE.x() && puckVelocity.isShorterThan(FASTEST_CHASED);
        Vector2 way = Table.turnedFor(player, reachable ? wayToStrike(meeting) : wayToStopAt(guardPlace()));
        // Of the eight directions, the nearest has no key for an axis that is under about 2/5 of the other.
        int least = Math.max(NEAR_ENOUGH, Fixed.scale(Math.max(Math.abs(way.x()), Math.abs(way.y())), 2, 5));
        return Buttons.toward(way.x() / least, way.y() / least);
    }

    /** The corner of the goal that the opponent is further from, or its image beyond a side wall, for a bank shot. */
    private static Vector2 aimOf(Rally seen, int player, long luck) {
        int side = seen.paddle(Table.opponentOf(player)).place().y() < Table.CENTRE.y() ? 1 : -1;
        boolean banks = Hash.pick(Hash.of(luck, seen.puck().serve()), 3) == 0;
        int nearWall = seen.puck().place().y() < Table.CENTRE.y() ? -1 : 1;
        int offset = banks ? nearWall * Table.HEIGHT : side * (Table.GOAL_WIDTH / 2 - Puck.RADIUS);
        return new Vector2(Table.WIDTH, Table.CENTRE.y() + offset);
    }

    /** On the line from the middle of the goal to the puck, as a goalkeeper stands. A bank shot comes from elsewhere. */
    private Vector2 guardPlace() {
        Vector2 goal = new Vector2(0, Table.CENTRE.y());
        return goal.plus(puckPlace.minus(goal).withLength(GUARD_DISTANCE));
    }

    /** Where the puck will be when the paddle can first be there too. */
    private Vector2 meetingPlace() {
        int millis = 0;
        while (millis < LOOK_AHEAD_MS
                && !puckAfter(millis).minus(own.place()).isShorterThan(Puck.TOUCH + Fixed.multiply(topSpeed, millis))) {
            millis += LOOK_STEP_MS;
        }
        return puckAfter(millis + LOOK_STEP_MS);
    }

    /** Through the puck if the paddle is behind it, and otherwise to a place behind it, without touching it. */
    private Vector2 wayToStrike(Vector2 puck) {
        Vector2 shot = aim.minus(puck);
        Vector2 toPuck = puck.minus(own.place());
        int behind = toPuck.along(shot);
        if (behind > Fixed.scale(toPuck.length(), 3, 4)) {
            return toPuck.minus(shot.withLength(Puck.RADIUS));
        }
        Vector2 windUp = puck.minus(shot.withLength(WIND_UP));
        if (windUp.x() < Paddle.RADIUS) {
            // There is no room behind it, so knock it off the end wall, from the goal's side.
            return toPuck;
        }
        int roundBy = own.place().y() < puck.y() ? -WIND_UP : WIND_UP;
        return wayToStopAt(toPuck.x() > 0 ? windUp : new Vector2(windUp.x(), puck.y() + roundBy));
    }

    /** The way that is left once the paddle has slid to a stop. */
    private Vector2 wayToStopAt(Vector2 place) {
        return place.minus(own.place()).minus(own.velocity().scaled(1, 2 * Paddle.STARTS_PER_SECOND));
    }

    /** A rough forecast, in which the puck bounces off the walls once and loses nothing. */
    private Vector2 puckAfter(int millis) {
        Vector2 free = puckPlace.plus(puckVelocity.scaled(millis, 1000));
        return new Vector2(folded(free.x(), Table.WIDTH), folded(free.y(), Table.HEIGHT));
    }

    private static int folded(int coordinate, int size) {
        int inside = Fixed.clamp(coordinate, Puck.RADIUS, size - Puck.RADIUS);
        return inside - (coordinate - inside);
    }
}
