package synclab.core;

import org.jspecify.annotations.Nullable;

/** A point in thousandths of a cell. x grows right and y grows down. */
public record Position(int x, int y) {
    /** The width of a cell. Fixed point keeps sub-cell movement exact on every machine. */
    public static final int CELL = 1000;

    public static Position ofCell(int column, int row) {
        return new Position(column * CELL, row * CELL);
    }

    /** The gap on whichever axis has the larger one. */
    public int distanceTo(Position other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    // A record's own equals and hashCode generate code when they are first called, which would slow every start.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && x == that.x && y == that.y;
    }

    @Override
    public int hashCode() {
        return 31 * x + y;
    }
}
