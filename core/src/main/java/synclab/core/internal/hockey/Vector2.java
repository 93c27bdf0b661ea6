package synclab.core.internal.hockey;

import synclab.core.game.Fixed;

/** A place in thousandths of a cell, or a velocity in thousandths of a cell a second. */
record Vector2(int x, int y) {
    static final Vector2 ZERO = new Vector2(0, 0);

    Vector2 plus(Vector2 other) {
        return new Vector2(x + other.x, y + other.y);
    }

    Vector2 minus(Vector2 other) {
        return new Vector2(x - other.x, y - other.y);
    }

    Vector2 scaled(int times, int over) {
        return new Vector2(Fixed.scale(x, times, over), Fixed.scale(y, times, over));
    }

    int length() {
        return Fixed.length(x, y);
    }

    /** Cheaper than {@link #length}, since it takes no root. */
    boolean isShorterThan(int limit) {
        return (long) x * x + (long) y * y < (long) limit * limit;
    }

    /** The same direction with another length. A vector of no length has no direction, and stays as it is. */
    Vector2 withLength(int wanted) {
        return equals(ZERO) ? this : scaled(wanted, length());
    }

    Vector2 noLongerThan(int limit) {
        return isShorterThan(limit) ? this : withLength(limit);
    }

    /** How far this goes in the other's direction. It is negative if it goes against it. */
    int along(Vector2 direction) {
        return (int) (((long) x * direction.x + (long) y * direction.y) / Math.max(1, direction.length()));
    }
}
