package synclab.runner.internal.screens;

import java.util.List;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.engine.Things;

/** Where a world truly has its players. It is one flat array, because every screen is compared with it in every tick. */
final class Places {
    private static final int ABSENT = Integer.MIN_VALUE;

    private final int[] coordinates;

    /** In any game but the grid game, to tell who has respawned. */
    private final List<Player> players;

    Places(World truth) {
        players = truth.game().isPresent() ? truth.players() : List.of();
        coordinates = new int[2 * truth.playerCount()];
        for (int index = 0; index < truth.playerCount(); index++) {
            Player player = truth.players().get(index);
            coordinates[2 * index] = player.present() ? player.position().x() : ABSENT;
            coordinates[2 * index + 1] = player.position().y();
        }
    }

    /** Adds how far a viewer's screen had each other player from its place, for this many ticks. */
    void addErrors(List<Player> drawn, int viewer, int ticks, Mean errors) {
        long distance = 0;
        long others = 0;
        for (int index = 0; 2 * index < coordinates.length; index++) {
            Player seen = drawn.get(index);
            if (index != viewer - 1
                    && seen.present()
                    && coordinates[2 * index] != ABSENT
                    && (players.isEmpty() || !Things.wasPutElsewhere(seen, players.get(index)))) {
                distance +=
                        seen.position().distanceTo(new Position(coordinates[2 * index], coordinates[2 * index + 1]));
                others++;
            }
        }
        errors.add(distance * ticks, others * ticks);
    }
}
