package synclab.core.internal.arena;

import java.util.ArrayDeque;
import java.util.Deque;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;

/** Finds the bot's way round the walls, by a breadth-first search of the arena's cells. */
final class Paths {
    private static final int COLUMNS = Layout.WIDTH / Fixed.ONE;
    private static final int ROWS = Layout.HEIGHT / Fixed.ONE;

    /** Straight steps come first, so that of two ways as short the straighter is taken. */
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

    private final boolean[][] open = new boolean[COLUMNS][ROWS];

    Paths(Layout layout) {
        for (int column = 0; column < COLUMNS; column++) {
            for (int row = 0; row < ROWS; row++) {
                open[column][row] = layout.hasRoom(centreOf(column), centreOf(row), Kinds.FIGHTER_RADIUS);
            }
        }
    }

    /** The centre of the next cell on a shortest way, or the goal itself from within its cell. */
    Layout.Spot next(Thing from, Thing goal) {
        int ownColumn = cellOf(from.x(), COLUMNS);
        int ownRow = cellOf(from.y(), ROWS);
        int[] first = {cellOf(goal.x(), COLUMNS), cellOf(goal.y(), ROWS)};
        boolean[][] reached = new boolean[COLUMNS][ROWS];
        reached[first[0]][first[1]] = true;
        // The search starts at the goal, so the cell from which it reaches the bot is the bot's next.
        Deque<int[]> frontier = new ArrayDeque<>();
        frontier.add(first);
        while (!frontier.isEmpty() && !reached[ownColumn][ownRow]) {
            int[] cell = frontier.remove();
            for (int[] step : STEPS) {
                int column = cell[0] + step[0];
                int row = cell[1] + step[1];
                if (isOpen(column, row) && isOpen(column, cell[1]) && isOpen(cell[0], row) && !reached[column][row]) {
                    if (column == ownColumn && row == ownRow) {
                        return new Layout.Spot(centreOf(cell[0]), centreOf(cell[1]));
                    }
                    reached[column][row] = true;
                    frontier.add(new int[] {column, row});
                }
            }
        }
        return new Layout.Spot(goal.x(), goal.y());
    }

    private boolean isOpen(int column, int row) {
        return 0 <= column && column < COLUMNS && 0 <= row && row < ROWS && open[column][row];
    }

    private static int cellOf(int coordinate, int cells) {
        return Fixed.clamp(coordinate / Fixed.ONE, 0, cells - 1);
    }

    private static int centreOf(int cell) {
        return cell * Fixed.ONE + Fixed.ONE / 2;
    }
}
