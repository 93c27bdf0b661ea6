package synclab.runner.internal.hunt.invariants;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.core.internal.EventType;
import synclab.core.internal.engine.Things;
import synclab.core.internal.inputs.GridInputs;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.effects.ThingEvents;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.Predictions;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;

/**
 * On each player's screen an effect, or a predicted spawn, is shown once, and is then confirmed once or taken back. Its id
 * may be shown again after that, but is confirmed again only if the real game has made it again.
 */
final class EffectInvariants {
    private static final Set<String> SHOWINGS = namesOf(ThingEvents.EFFECT_SHOWN, ThingEvents.SPAWN_PREDICTED);
    private static final Set<String> CONFIRMATIONS =
            namesOf(ThingEvents.EFFECT_CONFIRMED, ThingEvents.SPAWN_HANDED_OVER);
    private static final Set<String> DENIALS = namesOf(ThingEvents.EFFECT_TAKEN_BACK, ThingEvents.SPAWN_TAKEN_BACK);

    private final CheckedRun run;
    private final int player;
    private final Set<Integer> awaitingVerdict = new TreeSet<>();
    private final Set<Integer> announced = new TreeSet<>();
    private final Map<Integer, Integer> timesConfirmed = new TreeMap<>();
    private World lastDrawn;
    private boolean hasLeft;
    /** Until a late player has entered the game its screen is a spectator's, which reports no effects. */
    private boolean isWatching;

    private EffectInvariants(CheckedRun run, int player) {
        this.run = run;
        this.player = player;
        this.lastDrawn = run.start;
        this.isWatching = RecoverySettings.lateSeats(run.scenario).contains(player);
    }

    static void check(CheckedRun run) {
        for (int player = 1; player <= run.start.playerCount() && !Games.isGrid(run.scenario); player++) {
            if (run.start.has(player)) {
                EffectInvariants screen = new EffectInvariants(run, player);
                run.eventsAt(player).forEach(screen::follow);
                screen.checkNoneIsLeftOpen();
                screen.checkConfirmedOnesHappened();
            }
        }
    }

    private void follow(TraceEvent event) {
        if (event instanceof TraceEvent.InputGiven given) {
            hasLeft = given.buttons() == GridInputs.LEAVE;
        } else if (RecoveryEvents.is(RecoveryEvents.JOINED, event)) {
            isWatching = false;
        } else if (event instanceof TraceEvent.Frame frame && !hasLeft && !isWatching) {
            lastDrawn = frame.world();
            for (Thing thing : Things.of(frame.world())) {
                if (thing.kind().isEffect()) {
                    require(
                            announced.contains(thing.id()),
                            thing.id(),
                            "is drawn, but was never shown or is taken back");
                }
            }
        } else if (event instanceof TraceEvent.Named named && named.fields().containsKey("thing")) {
            follow(named.name(), idOf(named));
        }
    }

    private void follow(String event, int id) {
        if (SHOWINGS.contains(event)) {
            require(awaitingVerdict.add(id), id, "is shown twice before any verdict");
            announced.add(id);
        } else if (CONFIRMATIONS.contains(event)) {
            require(awaitingVerdict.remove(id), id, "is confirmed without being shown, or twice");
            timesConfirmed.merge(id, 1, Integer::sum);
        } else if (DENIALS.contains(event)) {
            require(awaitingVerdict.remove(id), id, "is taken back without being shown, or after its verdict");
            announced.remove(id);
        }
    }

    /** A client that predicts the world may still be ahead of the server when the run ends, with a guess on its screen. */
    private void checkNoneIsLeftOpen() {
        if (run.wasPlayedToTheEnd() && !hasLeft && run.result.metric(Metric.DESYNCS) == 0) {
            awaitingVerdict.forEach(id -> require(
                    Predictions.ofTheWorld(run.scenario)
                            && Things.find(lastDrawn, id).isPresent(),
                    id,
                    "ends neither confirmed nor taken back"));
        }
    }

    private void checkConfirmedOnesHappened() {
        if (!timesConfirmed.isEmpty()) {
            confirmedWorlds()
                    .map(EffectInvariants::appearancesIn)
                    .ifPresent(made -> timesConfirmed.forEach((id, times) -> {
                        int real = made.getOrDefault(id, 0);
                        require(times <= real, id, "is confirmed " + times + " times, and happened " + real + " times");
                    }));
        }
    }

    /** A peer's trace gives a confirmed frame's hash alone. It is empty if the peer ran such a frame without showing it. */
    private Optional<List<World>> confirmedWorlds() {
        Map<Long, World> runByHash = new HashMap<>();
        List<Long> hashes = new ArrayList<>();
        List<World> worlds = new ArrayList<>(List.of(run.start));
        boolean peer = run.scenario.get(Settings.ENGINE).hasPeers();
        for (TraceEvent event : run.eventsAt(player)) {
            if (event instanceof TraceEvent.Snapshot snapshot) {
                worlds.add(snapshot.world());
            } else if (event instanceof TraceEvent.Confirmed confirmed) {
                hashes.add(confirmed.hash());
            } else if (peer && event instanceof TraceEvent.Frame frame) {
                runByHash.put(frame.world().hash(), frame.world());
            } else if (peer && event instanceof TraceEvent.Replayed replayed) {
                runByHash.put(replayed.after().hash(), replayed.after());
            }
        }
        hashes.stream().map(runByHash::get).filter(Objects::nonNull).forEach(worlds::add);
        return runByHash.keySet().containsAll(hashes) ? Optional.of(worlds) : Optional.empty();
    }

    /** By id, how often a thing appears that the world before did not have. */
    static Map<Integer, Integer> appearancesIn(List<World> worlds) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int index = 0; index < worlds.size(); index++) {
            for (Thing thing : Things.of(worlds.get(index))) {
                if (index == 0 || Things.find(worlds.get(index - 1), thing.id()).isEmpty()) {
                    counts.merge(thing.id(), 1, Integer::sum);
                }
            }
        }
        return counts;
    }

    static int idOf(TraceEvent.Named event) {
        return requireNonNull(event.fields().get("thing")).intValue();
    }

    private void require(boolean holds, int id, String fault) {
        run.require(CheckKind.EFFECTS_ONCE, holds, () -> "on " + NodeNames.of(player) + ", thing " + id + " " + fault);
    }

    private static Set<String> namesOf(EventType ofEffects, EventType ofSpawns) {
        return Set.of(ofEffects.name(), ofSpawns.name());
    }
}
