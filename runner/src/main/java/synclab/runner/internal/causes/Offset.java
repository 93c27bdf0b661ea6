package synclab.runner.internal.causes;

import synclab.core.Position;

/** The way from one position to another, in thousandths of a cell. */
record Offset(long x, long y) {
    static final Offset NONE = new Offset(0, 0);

    static Offset between(Position from, Position to) {
        return new Offset((long) to.x() - from.x(), (long) to.y() - from.y());
    }

    Offset plus(Offset other) {
        return new Offset(x + other.x, y + other.y);
    }

    Offset minus(Offset other) {
        return new Offset(x - other.x, y - other.y);
    }

    /** The dot product, which is larger the further this offset goes in the other's direction. */
    long along(Offset other) {
        return x * other.x + y * other.y;
    }

    boolean isNone() {
        return x == 0 && y == 0;
    }
}
