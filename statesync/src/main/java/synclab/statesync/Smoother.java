package synclab.statesync;

import synclab.core.Correction;
import synclab.core.Position;
import synclab.core.game.Fixed;
import synclab.core.internal.engine.EngineGame;

/**
 * Hides a correction from the eye. The prediction is repaired at once and in full; only the drawing lags
 * behind, by an offset that shrinks each tick. Smoothing the prediction itself would keep it wrong, and
 * every later snapshot would correct it again.
 */
final class Smoother {
    private final int percentPerTick;
    private int offsetX;
    private int offsetY;
    private int jump;

    /** 0 is no smoothing, which closes the whole gap at once just as 100 does. */
    Smoother(int percentPerTick) {
        this.percentPerTick = percentPerTick == 0 ? 100 : percentPerTick;
    }

    void absorb(Correction correction) {
        offsetX += correction.before().x() - correction.after().x();
        offsetY += correction.before().y() - correction.after().y();
    }

    /** Drops what is left to smooth. A respawn must not look like a slide across the field. */
    void skipToEnd() {
        offsetX = 0;
        offsetY = 0;
    }

    /** Where to draw the player in the next tick. */
    Position draw(Position predicted, EngineGame game) {
        int stepX = offsetX - Fixed.scale(offsetX, 100 - percentPerTick, 100);
        int stepY = offsetY - Fixed.scale(offsetY, 100 - percentPerTick, 100);
        offsetX -= stepX;
        offsetY -= stepY;
        jump = Math.max(Math.abs(stepX), Math.abs(stepY));
        Position drawn = game.nearestPlace((long) predicted.x() + offsetX, (long) predicted.y() + offsetY);
        // Drop any offset that points beyond a wall. It would build up unseen, and keep the player drawn at the wall.
        offsetX = drawn.x() - predicted.x();
        offsetY = drawn.y() - predicted.y();
        return drawn;
    }

    /** How far the last {@link #draw} moved the player towards its corrected position, apart from its own move. */
    int lastJump() {
        return jump;
    }
}
