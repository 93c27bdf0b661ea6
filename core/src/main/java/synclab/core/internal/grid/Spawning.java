package synclab.core.internal.grid;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;

/**
 * Finds a free place for a player who joins late. The rules refuse every move that ends within a cell of another
 * player, so two players on one spot could never step apart.
 */
final class Spawning {
    private Spawning() {}

    /**
     * The start if nobody blocks it, and otherwise the nearest cell that nobody does. Empty if there is none.
     * Of cells that are equally far, a straight neighbour goes before a diagonal one, and the start's row first.
     */
    static Optional<Position> freePlace(Rules rules, World world, Position start) {
        if (!rules.collisions() || isFree(world, start)) {
            return Optional.of(start);
        }
        return IntStream.range(0, rules.size() * rules.size())
                .mapToObj(cell -> Position.ofCell(cell % rules.size(), cell / rules.size()))
                .filter(cell -> isFree(world, cell))
                .min(Comparator.comparingInt(start::distanceTo)
                        .thenComparingInt(cell -> Math.abs(cell.x() - start.x()) + Math.abs(cell.y() - start.y()))
                        .thenComparingInt(cell -> Math.abs(cell.y() - start.y())));
    }

    private static boolean isFree(World world, Position place) {
        return world.players().stream()
                .noneMatch(player -> player.present() && player.position().distanceTo(place) < Position.CELL);
    }
}
