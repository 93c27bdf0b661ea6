package synclab.statesync;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import synclab.core.Position;
import synclab.core.game.Fixed;
import synclab.core.wire.Entity;

/**
 * An area of interest: the square within some cells of the player.
 *
 * <p>Testing every entity for every client would cost entities times clients. So the entities are sorted once into
 * squares at least as wide as the radius, and each client looks only in its own and the eight around.
 */
final class SpatialGrid implements Interest {
    private static final int MOST_SQUARES_A_SIDE = 32;

    private final int radius;
    private final int squareWidth;
    private final int side;

    SpatialGrid(int worldCells, int radiusCells) {
        this.radius = radiusCells * Position.CELL;
        this.squareWidth = Math.max(radius, worldCells * Position.CELL / MOST_SQUARES_A_SIDE);
        this.side = worldCells * Position.CELL / squareWidth + 1;
    }

    @Override
    public Survey survey(List<Entity> entities) {
        List<List<Entity>> squares = Stream.<List<Entity>>generate(ArrayList::new)
                .limit((long) side * side)
                .toList();
        for (Entity entity : entities) {
            squares.get(squareOf(entity.y()) * side + squareOf(entity.x())).add(entity);
        }
        return centre -> around(squares, centre);
    }

    /** A thing that has left the field counts as being in the nearest square. */
    private int squareOf(int coordinate) {
        return Fixed.clamp(coordinate / squareWidth, 0, side - 1);
    }

    private List<Entity> around(List<List<Entity>> squares, Position centre) {
        int row = squareOf(centre.y());
        int column = squareOf(centre.x());
        List<Entity> near = new ArrayList<>();
        for (int y = Math.max(0, row - 1); y <= Math.min(side - 1, row + 1); y++) {
            for (int x = Math.max(0, column - 1); x <= Math.min(side - 1, column + 1); x++) {
                for (Entity entity : squares.get(y * side + x)) {
                    if (entity.position().distanceTo(centre) <= radius) {
                        near.add(entity);
                    }
                }
            }
        }
        near.sort(Comparator.comparingInt(Entity::id));
        return near;
    }
}
