package synclab.statesync;

import java.util.List;
import java.util.function.IntUnaryOperator;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.wire.Entity;

/**
 * Sends positions in coarser steps. Smaller numbers take fewer bytes, and a move of less than a step
 * leaves nothing for a delta to say.
 *
 * <p>Cost: others are drawn up to a step from where they are. A client's own player is sent exactly,
 * or the rounding would look like a wrong prediction.
 */
record Quantiser(int quantum) {
    List<Entity> pack(List<Entity> entities, int receiver) {
        return scale(entities, receiver, coordinate -> Math.floorDiv(coordinate, quantum));
    }

    List<Entity> unpack(List<Entity> entities, int receiver) {
        return scale(entities, receiver, steps -> steps * quantum);
    }

    /** The world with its players' positions rounded as clients see them, since that is what a shooter aims at. */
    World playersAsSeen(World world) {
        World seen = world;
        for (int player = 1; quantum > 1 && player <= world.playerCount(); player++) {
            if (world.has(player)) {
                Position exact = world.position(player);
                seen = seen.withPosition(player, new Position(rounded(exact.x()), rounded(exact.y())));
            }
        }
        return seen;
    }

    private int rounded(int coordinate) {
        return Math.floorDiv(coordinate, quantum) * quantum;
    }

    private List<Entity> scale(List<Entity> entities, int receiver, IntUnaryOperator axis) {
        return quantum == 1
                ? entities
                : entities.stream()
                        .map(entity -> entity.id() == receiver
                                ? entity
                                : entity.at(axis.applyAsInt(entity.x()), axis.applyAsInt(entity.y())))
                        .toList();
    }
}
