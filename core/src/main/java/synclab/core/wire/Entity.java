package synclab.core.wire;

import java.util.List;
import synclab.core.Position;

/**
 * One thing in a snapshot. In the grid game it is a player, a coin or a unit, and only players have a score and hits.
 *
 * @param kind in any other game, the place of its kind among the game's kinds, from 1; in the grid game, 0
 * @param fields the values of that kind's fields
 */
public record Entity(int id, int x, int y, int score, int hits, int kind, List<Integer> fields) {
    /** An entity of the grid game. */
    public Entity(int id, int x, int y, int score, int hits) {
        this(id, x, y, score, hits, 0, List.of());
    }

    public Position position() {
        return new Position(x, y);
    }

    public Entity at(int newX, int newY) {
        return newX == x && newY == y ? this : new Entity(id, newX, newY, score, hits, kind, fields);
    }
}
