package synclab.statesync;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import synclab.core.Host;
import synclab.core.NumberedQueue;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.Things;

/**
 * The newest snapshot, run on through a client's pending inputs, to see what they make. The other players do not act in
 * it. They stand where the screen had them at each input, so a shot that looked like a hit is predicted to be one.
 */
final class RunAhead {
    private record Step(int input, World onScreen) {}

    private final int player;
    private final Schedule<EngineGame> games;
    private final NumberedQueue<Step> pending = new NumberedQueue<>(Client.MAX_PENDING_INPUTS);
    private final Map<Integer, List<Integer>> made = new TreeMap<>();
    private final Map<Integer, Thing> lastSeen = new TreeMap<>();
    private EngineGame game;
    private World world;

    RunAhead(int player, Schedule<EngineGame> games, World opening) {
        this.player = player;
        this.games = games;
        this.game = games.at(0);
        this.world = opening;
    }

    void play(Host host, int input, World onScreen) {
        game = games.at(host.nowMicros());
        pending.add(new Step(input, onScreen));
        run(pending.get(pending.last()));
    }

    void restartFrom(Host host, Confirmed snapshot) {
        game = games.at(host.nowMicros());
        world = snapshot.world();
        made.clear();
        lastSeen.clear();
        pending.discardThrough(snapshot.ack());
        for (int number = pending.first(); number <= pending.last(); number++) {
            run(pending.get(number));
        }
    }

    /** By id, each thing of the player's that the pending inputs have made, with the ids of what it used up. */
    Map<Integer, List<Integer>> made() {
        return made;
    }

    int newestInput() {
        return pending.last();
    }

    boolean isPending(int inputNumber) {
        return pending.holds(inputNumber);
    }

    Optional<Thing> find(int id) {
        return Things.find(world, id);
    }

    /** A thing of the player's that has vanished on the way, as it was in its last tick. */
    Optional<Thing> findVanished(int id) {
        return Optional.ofNullable(lastSeen.get(id));
    }

    Optional<Thing> findATickLater(int id) {
        return Things.find(game.advance(world), id);
    }

    /** The given world, after a change to its things, which are handed over by id. */
    World edit(World given, Consumer<Map<Integer, Thing>> change) {
        Map<Integer, Thing> things = new TreeMap<>();
        game.things(given).forEach(thing -> things.put(thing.id(), thing));
        change.accept(things);
        return game.assemble(List.copyOf(things.values()), given);
    }

    private void run(Step step) {
        // A latecomer makes nothing until a snapshot has shown it where it is.
        if (!world.has(player)) {
            return;
        }
        World before = edit(world, things -> placeOthers(step.onScreen(), things));
        world = game.advance(game.actAndShoot(before, player, step.input()));
        for (Thing thing : Things.of(before)) {
            if (Things.isOwnedBy(thing, player) && find(thing.id()).isEmpty()) {
                lastSeen.put(thing.id(), thing);
            }
        }
        for (Thing thing : Things.of(world)) {
            if (Things.isOwnedBy(thing, player)
                    && Things.find(before, thing.id()).isEmpty()) {
                made.put(thing.id(), thing.kind().isEffect() ? usedUpBy(thing, before) : List.of());
            }
        }
    }

    private void placeOthers(World onScreen, Map<Integer, Thing> things) {
        for (int other = 1; other <= world.playerCount(); other++) {
            if (other != player && world.has(other)) {
                onScreen.player(other).thing().ifPresent(seen -> things.put(seen.id(), seen));
            }
        }
    }

    /** What vanished from the effect's place in the step that made it. */
    private List<Integer> usedUpBy(Thing effect, World before) {
        return Things.of(before).stream()
                .filter(thing -> thing.x() == effect.x() && thing.y() == effect.y())
                .filter(thing -> !thing.kind().isEffect() && find(thing.id()).isEmpty())
                .map(Thing::id)
                .toList();
    }
}
