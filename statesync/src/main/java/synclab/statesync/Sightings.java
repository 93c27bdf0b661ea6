package synclab.statesync;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.core.wire.Entity;

/**
 * Which players were in each recent snapshot of each client. An area of interest gives every client a
 * different snapshot, so the world's history alone does not say what a shooter had on its screen.
 */
final class Sightings {
    private final int playerCount;
    private final int keptTicks;
    /** By tick, then by client: the numbers of the players that it was sent. */
    private final SortedMap<Integer, Map<Integer, BitSet>> sent = new TreeMap<>();

    Sightings(int playerCount, int keptTicks) {
        this.playerCount = playerCount;
        this.keptTicks = keptTicks;
    }

    /** Notes a client's snapshot of a tick. The entities are in rising order of id, so the players come first. */
    void add(int client, int tick, List<Entity> entities) {
        if (keptTicks == 0) {
            return;
        }
        BitSet players = new BitSet();
        entities.stream()
                .mapToInt(Entity::id)
                .takeWhile(id -> id <= playerCount)
                .forEach(players::set);
        sent.computeIfAbsent(tick, unused -> new TreeMap<>()).put(client, players);
        sent.headMap(tick - keptTicks).clear();
    }

    /** Whether the client was sent a snapshot of that tick without this player in it. */
    boolean wasLeftOut(int client, int tick, int player) {
        BitSet players = sent.getOrDefault(tick, Collections.emptySortedMap()).get(client);
        return players != null && !players.get(player);
    }
}
