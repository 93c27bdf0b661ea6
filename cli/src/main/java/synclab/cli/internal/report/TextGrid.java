package synclab.cli.internal.report;

import java.util.Arrays;
import java.util.List;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Fixed;

/** Draws a world in characters: players by number (P from 10 up), * for several, $ for a coin and o for any other thing. */
final class TextGrid {
    /** A larger grid is drawn with several cells to a character. */
    private static final int MAX_SIDE = 20;

    private TextGrid() {}

    static List<String> lines(World world, int size) {
        int cellsPerMark = (size + MAX_SIDE - 1) / MAX_SIDE;
        int side = (size + cellsPerMark - 1) / cellsPerMark;
        String[][] marks = new String[side][side];
        for (String[] row : marks) {
            Arrays.fill(row, ".");
        }
        for (Position unit : world.units()) {
            marks[index(unit.y(), cellsPerMark, side)][index(unit.x(), cellsPerMark, side)] = "o";
        }
        for (Position coin : world.coins()) {
            marks[index(coin.y(), cellsPerMark, side)][index(coin.x(), cellsPerMark, side)] = "$";
        }
        boolean[][] hasPlayer = new boolean[side][side];
        for (int player = 1; player <= world.playerCount(); player++) {
            if (!world.has(player)) {
                continue;
            }
            int row = index(world.position(player).y(), cellsPerMark, side);
            int column = index(world.position(player).x(), cellsPerMark, side);
            String own = player < 10 ? String.valueOf(player) : "P";
            marks[row][column] = hasPlayer[row][column] ? "*" : own;
            hasPlayer[row][column] = true;
        }
        return Arrays.stream(marks).map(row -> String.join(" ", row)).toList();
    }

    /** A thing that has left the field is drawn at its edge. */
    private static int index(int coordinate, int cellsPerMark, int side) {
        return Fixed.clamp((coordinate + Position.CELL / 2) / Position.CELL / cellsPerMark, 0, side - 1);
    }
}
