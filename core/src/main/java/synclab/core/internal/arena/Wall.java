package synclab.core.internal.arena;

import synclab.core.game.Kind;
import synclab.core.game.Thing;

/** A box that stops fighters, sight and rockets. Its edges are not part of it. */
record Wall(int left, int top, int right, int bottom) {
    boolean holds(int x, int y) {
        return left < x && x < right && top < y && y < bottom;
    }

    /** Where the centre of something with this radius cannot be. */
    Wall grownBy(int radius) {
        return new Wall(left - radius, top - radius, right + radius, bottom + radius);
    }

    /** Whether the line from one thing to the other passes through. The answer is the same either way round. */
    boolean isBetween(Thing from, Thing to) {
        if (Math.max(from.x(), to.x()) <= left
                || Math.min(from.x(), to.x()) >= right
                || Math.max(from.y(), to.y()) <= top
                || Math.min(from.y(), to.y()) >= bottom) {
            return false;
        }
        // The line misses if no two corners lie on opposite sides of it.
        return side(from, to, left, top) * side(from, to, right, bottom) < 0
                || side(from, to, right, top) * side(from, to, left, bottom) < 0;
    }

    Thing asScenery() {
        return Kind.named("wall").box(right - left, bottom - top).at(1, (left + right) / 2, (top + bottom) / 2);
    }

    private static int side(Thing from, Thing to, int x, int y) {
        return Long.signum((long) (to.x() - from.x()) * (y - from.y()) - (long) (to.y() - from.y()) * (x - from.x()));
    }
}
