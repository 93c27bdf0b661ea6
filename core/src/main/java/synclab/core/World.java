package synclab.core;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The whole state of a game. It is immutable, so keeping a reference is saving it.
 *
 * @param players in order of their number, which counts from 1
 * @param units the non-player characters. They collide with nothing, and exist to give the engines more to sync.
 * @param unitSteps how many steps the units have taken, which decides where they head next
 * @param random the state of the world's own generator, which is game state like any other: two
 *     worlds that differ only here will put the next coin in different places
 * @param game the state of any other game than the grid game. The players and the units then only say where that game's
 *     things are.
 */
public record World(
        List<Player> players,
        List<Position> coins,
        List<Position> units,
        int unitSteps,
        long random,
        Optional<GameState> game) {
    public World {
        players = List.copyOf(players);
        coins = List.copyOf(coins);
        units = List.copyOf(units);
    }

    /** A world of the grid game. */
    public World(List<Player> players, List<Position> coins, List<Position> units, int unitSteps, long random) {
        this(players, coins, units, unitSteps, random, Optional.empty());
    }

    public int playerCount() {
        return players.size();
    }

    public Player player(int number) {
        return players.get(number - 1);
    }

    public boolean has(int player) {
        return player(player).present();
    }

    public Position position(int number) {
        return player(number).position();
    }

    public World withPosition(int number, Position position) {
        return withPlayer(number, player(number).at(position));
    }

    public World withPlayer(int number, Player player) {
        if (game.isPresent()) {
            return game.get().withPlayer(number, player);
        }
        return new World(replaced(players, number - 1, player), coins, units, unitSteps, random);
    }

    public World withCoin(int index, Position position) {
        return new World(players, replaced(coins, index, position), units, unitSteps, random, game);
    }

    public World withRandom(long state) {
        return new World(players, coins, units, unitSteps, state, game);
    }

    /** This world after one draw from its generator. The number drawn is the new {@link #random}. */
    public World afterDraw() {
        return withRandom(Hash.add(random, 0));
    }

    /** A fingerprint of every field. A field left out of it would be a desync that nobody sees. */
    public long hash() {
        if (game.isPresent()) {
            return game.get().hash();
        }
        long hash = Hash.add(Hash.add(Hash.add(0, players.size()), coins.size()), units.size());
        hash = Hash.add(Hash.add(hash, unitSteps), random);
        for (int index = 0; index < players.size(); index++) {
            Player player = players.get(index);
            hash = add(hash, player.position());
            hash = Hash.add(hash, pair(player.score(), player.hits()));
            hash = Hash.add(hash, player.present() ? 1 : 0);
        }
        return addAll(addAll(hash, coins), units);
    }

    private static long addAll(long start, List<Position> positions) {
        long hash = start;
        for (int index = 0; index < positions.size(); index++) {
            hash = add(hash, positions.get(index));
        }
        return hash;
    }

    @SuppressWarnings("unchecked") // The array holds nothing but the list's items and the new one.
    private static <T> List<T> replaced(List<T> items, int index, T item) {
        // Most games have two players, and a list of two needs no array.
        if (items.size() == 2) {
            return Objects.checkIndex(index, 2) == 0 ? List.of(item, items.get(1)) : List.of(items.get(0), item);
        }
        Object[] changed = items.toArray();
        changed[index] = item;
        return (List<T>) List.of(changed);
    }

    private static long add(long hash, Position position) {
        return Hash.add(hash, pair(position.x(), position.y()));
    }

    private static long pair(int high, int low) {
        return ((long) high << Integer.SIZE) | Integer.toUnsignedLong(low);
    }
}
