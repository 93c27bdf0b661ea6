package synclab.core.internal.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.wire.Entity;

/** The grid game's snapshots. Its entities carry no kind, since an id says whether one is a player, a coin or a unit. */
final class GridEntities {
    /** A player's id is its number. Coins and units follow. */
    static final int FIRST_COIN = 100;

    static final int FIRST_UNIT = 2000;

    private GridEntities() {}

    /** In rising order of id. The generator's state is left out: it would tell a cheat where coins will appear. */
    static List<Entity> of(World world) {
        List<Entity> entities = new ArrayList<>(
                world.playerCount() + world.coins().size() + world.units().size());
        for (int number = 1; number <= world.playerCount(); number++) {
            Player player = world.player(number);
            if (player.present()) {
                entities.add(new Entity(
                        number, player.position().x(), player.position().y(), player.score(), player.hits()));
            }
        }
        addAll(entities, FIRST_COIN, world.coins());
        addAll(entities, FIRST_UNIT, world.units());
        return entities;
    }

    /** A world that holds just these entities. {@code start} gives the number of players and the generator's state. */
    static World toWorld(List<Entity> entities, World start) {
        Player[] players = new Player[start.playerCount()];
        Arrays.fill(players, Player.ABSENT);
        boolean onlyPlayers = true;
        for (Entity entity : entities) {
            if (entity.id() < FIRST_COIN) {
                players[entity.id() - 1] = new Player(entity.position(), entity.score(), entity.hits(), true);
            } else {
                onlyPlayers = false;
            }
        }
        return new World(
                List.of(players),
                onlyPlayers ? List.of() : placesOf(entities, FIRST_COIN, FIRST_UNIT - 1),
                onlyPlayers ? List.of() : placesOf(entities, FIRST_UNIT, Integer.MAX_VALUE),
                0,
                start.random());
    }

    /** Whether anything in the game that began as {@code start} has this id. */
    static boolean exists(int id, World start) {
        if (id >= FIRST_UNIT) {
            return id - FIRST_UNIT < start.units().size();
        }
        return id >= FIRST_COIN ? id - FIRST_COIN < start.coins().size() : 1 <= id && id <= start.playerCount();
    }

    static boolean isCoin(Entity entity) {
        return FIRST_COIN <= entity.id() && entity.id() < FIRST_UNIT;
    }

    private static List<Position> placesOf(List<Entity> entities, int firstId, int lastId) {
        List<Position> places = new ArrayList<>();
        for (Entity entity : entities) {
            if (firstId <= entity.id() && entity.id() <= lastId) {
                places.add(entity.position());
            }
        }
        return places.isEmpty() ? List.of() : places;
    }

    private static void addAll(List<Entity> entities, int firstId, List<Position> positions) {
        for (int index = 0; index < positions.size(); index++) {
            Position place = positions.get(index);
            entities.add(new Entity(firstId + index, place.x(), place.y(), 0, 0));
        }
    }
}
