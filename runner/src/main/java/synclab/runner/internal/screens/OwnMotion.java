package synclab.runner.internal.screens;

import synclab.core.Position;
import synclab.core.game.Buttons;

/**
 * How a player moved on its own screen in the last tick, split into its own step and what repairs added. A screen
 * that no repair has moved follows the keys by the rules of the game, even where a wall or another player stops it.
 */
final class OwnMotion {
    private static final Position STILL = new Position(0, 0);

    private Position simulated;
    private Position drawn;
    private Position repairs = STILL;

    // The last tick began from these, and held these repairs. Few ticks are asked about, so steps are worked out then.
    private Position simulatedBefore;
    private Position drawnBefore;
    private Position lastRepairs = STILL;

    OwnMotion(Position start) {
        simulated = start;
        drawn = start;
        simulatedBefore = start;
        drawnBefore = start;
    }

    void repaired(Position before, Position after) {
        repairs = minus(repairs, minus(before, after));
    }

    /** Ends a tick. The two places differ while smoothing is hiding a repair. */
    void moveTo(Position nowSimulated, Position nowDrawn) {
        simulatedBefore = simulated;
        drawnBefore = drawn;
        lastRepairs = repairs;
        simulated = nowSimulated;
        drawn = nowDrawn;
        repairs = STILL;
    }

    /** Whether smoothing still has part of a repair to draw. */
    boolean isGliding() {
        return !drawn.equals(simulated);
    }

    /**
     * Whether the screen did as these buttons say. It must follow each direction that is held. With none held, or with one
     * of two let go, it must not carry on the way of the last move.
     */
    boolean follows(int buttons, int lastMove) {
        Position ownStep = minus(minus(simulated, simulatedBefore), lastRepairs);
        Position drawnStep = minus(drawn, drawnBefore);
        if (drawnStep.equals(ownStep)) {
            return true;
        }
        boolean letGo = !isMove(buttons) || (Buttons.x(lastMove) != 0 && Buttons.y(lastMove) != 0);
        return followsOnAxis(Buttons.x(buttons), letGo ? Buttons.x(lastMove) : 0, ownStep.x(), drawnStep.x())
                && followsOnAxis(Buttons.y(buttons), letGo ? Buttons.y(lastMove) : 0, ownStep.y(), drawnStep.y());
    }

    static boolean isMove(int buttons) {
        return Buttons.x(buttons) != 0 || Buttons.y(buttons) != 0;
    }

    /**
     * The two directions are -1, 0 or 1. A wall may stop the player, and momentum may still carry it the old way. Both
     * are the game's answer to the key, so the screen need do no better than the player's own step.
     */
    private static boolean followsOnAxis(int held, int letGo, int own, int drawn) {
        return held != 0 ? held * drawn >= Math.min(1, held * own) : letGo * drawn <= Math.max(0, letGo * own);
    }

    private static Position minus(Position from, Position taken) {
        return new Position(from.x() - taken.x(), from.y() - taken.y());
    }
}
