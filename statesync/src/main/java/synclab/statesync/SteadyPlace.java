package synclab.statesync;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Thing;

/**
 * Keeps a predicted projectile from jumping back. When the server applies several inputs in one tick, fewer are left to
 * run ahead through, so the next prediction has the projectile further back on its path. The drawn one then waits for it.
 */
final class SteadyPlace {
    private @Nullable Thing last;

    /** Whether it has vanished from the screen, as on reaching a wall. */
    private boolean gone;

    private boolean waiting;

    Optional<Thing> drawn() {
        return gone ? Optional.empty() : Optional.ofNullable(last);
    }

    /** The prediction has it no more. If a later one brings it back, it stays hidden until it is past that last place. */
    void vanish(Optional<Thing> lastSeen) {
        gone = true;
        last = lastSeen.orElse(last);
    }

    /**
     * Takes the thing as it is now predicted.
     *
     * @param restarted whether a snapshot brought this change. Otherwise a turn back is the game's doing, like a bounce.
     * @param next the thing a tick later, which gives its direction
     */
    void follow(Thing thing, boolean restarted, Supplier<Optional<Thing>> next) {
        waiting = (restarted || waiting) && last != null && isBehind(thing, last, next);
        if (!waiting) {
            last = thing;
            gone = false;
        }
    }

    private boolean isBehind(Thing thing, Thing drawn, Supplier<Optional<Thing>> next) {
        long dx = (long) drawn.x() - thing.x();
        long dy = (long) drawn.y() - thing.y();
        boolean samePlace = dx == 0 && dy == 0;
        if (thing.kind().isEffect() || !drawn.glidesTo(thing) || (samePlace && !gone)) {
            return false;
        }
        // One that is about to vanish has no way left to go, so it is left as it is drawn.
        return next.get()
                .map(later -> {
                    long vx = (long) later.x() - thing.x();
                    long vy = (long) later.y() - thing.y();
                    return samePlace ? vx != 0 || vy != 0 : dx * vx + dy * vy > 0;
                })
                .orElse(true);
    }
}
