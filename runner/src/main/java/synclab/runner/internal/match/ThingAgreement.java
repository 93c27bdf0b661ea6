package synclab.runner.internal.match;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import synclab.core.NumberedQueue;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.runner.internal.measure.ClientLog;

/**
 * Says whether a client agrees with the server, in any game but the grid game. Such a game may never come to rest, so a
 * client is held against the server's world of the same tick, and not against the server's present.
 */
final class ThingAgreement {
    private final NumberedQueue<World> truthByTick;
    private final int tolerance;
    private final int interestRadius;

    ThingAgreement(int ticksKept, int tolerance, int interestRadius) {
        this.truthByTick = new NumberedQueue<>(ticksKept);
        this.tolerance = tolerance;
        this.interestRadius = interestRadius;
    }

    /** Takes the server's world of each tick, in order. No client needs one from before {@code oldestNeeded}. */
    void serverTicked(World world, int oldestNeeded) {
        truthByTick.push(world);
        truthByTick.discardThrough(oldestNeeded - 1);
    }

    /** What is wrong with the world that the client made of its newest snapshot. Out of view, a game may fill in anything. */
    Optional<String> disagreement(ClientLog client) {
        if (!truthByTick.holds(client.newestTick())) {
            return Optional.empty();
        }
        World truth = truthByTick.get(client.newestTick());
        Map<Integer, Thing> seen = new TreeMap<>();
        thingsOf(client.newest()).forEach(thing -> seen.put(thing.id(), thing));
        for (Thing real : thingsOf(truth)) {
            Thing own = seen.remove(real.id());
            if (isSent(real, truth, client) && (own == null || !isCloseEnough(own, real))) {
                return Optional.of(client.name() + " has " + (own == null ? "nothing" : own) + " where the server had "
                        + real + " in tick " + client.newestTick());
            }
        }
        return seen.values().stream()
                .filter(extra -> isSent(extra, truth, client))
                .findFirst()
                .map(extra ->
                        client.name() + " has " + extra + ", which the server did not in tick " + client.newestTick());
    }

    private boolean isSent(Thing thing, World truth, ClientLog client) {
        return interestRadius == 0
                || client.inputCount() == 0
                || thing.kind().shape() == Kind.Shape.NONE
                || (truth.has(client.address())
                        && placeOf(thing).distanceTo(truth.position(client.address())) <= interestRadius);
    }

    private boolean isCloseEnough(Thing seen, Thing real) {
        return placeOf(seen).distanceTo(placeOf(real)) <= tolerance
                && seen.at(real.x(), real.y()).equals(real);
    }

    private static List<Thing> thingsOf(World world) {
        return world.game().orElseThrow().things().stream()
                .filter(thing -> !thing.kind().isSecret())
                .toList();
    }

    private static Position placeOf(Thing thing) {
        return new Position(thing.x(), thing.y());
    }
}
