package synclab.exercises.internal.labs.bug;

import synclab.core.Position;

/** Where the second player must stand for the fault to show. */
enum Placing {
    SAME_ROW(1000),
    SAME_COLUMN(1000),
    CLOSE_BY(2500),
    AT_A_WALL(600);

    /** How far off the place may be, in thousandths of a cell. */
    private final int reach;

    Placing(int reach) {
        this.reach = reach;
    }

    /** How much further off the second player could stand. It is negative if the condition does not hold. */
    int margin(Position first, Position second, int wall) {
        int gap = switch (this) {
            case SAME_ROW -> Math.abs(first.y() - second.y());
            case SAME_COLUMN -> Math.abs(first.x() - second.x());
            case CLOSE_BY -> first.distanceTo(second);
            case AT_A_WALL ->
                Math.min(Math.min(second.x(), wall - second.x()), Math.min(second.y(), wall - second.y()));
        };
        return reach - gap;
    }
}
