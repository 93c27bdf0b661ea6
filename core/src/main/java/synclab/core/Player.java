package synclab.core;

import java.util.Optional;
import synclab.core.game.Thing;

/**
 * One player's share of the world.
 *
 * @param score coins taken
 * @param hits shots that hit
 * @param thing in any other game than the grid game, the player with all its fields
 */
public record Player(Position position, int score, int hits, boolean present, Optional<Thing> thing) {
    /** A spectator, a player who has left or is yet to join, or one whom a client is not told about. */
    public static final Player ABSENT = new Player(new Position(0, 0), 0, 0, false);

    /** A player of the grid game. */
    public Player(Position position, int score, int hits, boolean present) {
        this(position, score, hits, present, Optional.empty());
    }

    /** This player, in the game at that place. */
    public Player at(Position place) {
        if (present && thing.isEmpty() && place.equals(position)) {
            return this;
        }
        return new Player(
                place,
                score,
                hits,
                true,
                thing.isEmpty() ? thing : Optional.of(thing.get().at(place.x(), place.y())));
    }

    public Player plusHit() {
        return new Player(position, score, hits + 1, present, thing);
    }

    Player plusPoint() {
        return new Player(position, score + 1, hits, present, thing);
    }
}
