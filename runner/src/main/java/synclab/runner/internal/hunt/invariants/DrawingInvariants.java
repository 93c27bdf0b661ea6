package synclab.runner.internal.hunt.invariants;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import synclab.core.Drawing;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.core.internal.engine.Things;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.effects.ThingEvents;
import synclab.runner.internal.hunt.Fairness;

/**
 * What a client must never draw. A thing that was put somewhere else, as by a respawn, is at its old place or its new one,
 * and not between. A spawn that was drawn ahead of the snapshots is not drawn a second time from them.
 */
final class DrawingInvariants {
    private final CheckedRun run;
    private final int client;
    private final NavigableMap<Integer, World> snapshots = new TreeMap<>();
    private final Set<Integer> handedOver = new TreeSet<>();
    private Optional<Drawing> drawing = Optional.empty();
    private Optional<Thing> ownBefore = Optional.empty();

    private DrawingInvariants(CheckedRun run, int client) {
        this.run = run;
        this.client = client;
    }

    static void check(CheckedRun run) {
        for (int client = 1; client <= run.start.playerCount(); client++) {
            run.eventsAt(client).forEach(new DrawingInvariants(run, client)::follow);
        }
    }

    private void follow(TraceEvent event) {
        if (event instanceof TraceEvent.Snapshot snapshot) {
            snapshots.put(snapshot.tick(), snapshot.world());
        } else if (event instanceof TraceEvent.Named named
                && named.name().equals(ThingEvents.SPAWN_HANDED_OVER.name())) {
            handedOver.add(EffectInvariants.idOf(named));
        } else if (event instanceof TraceEvent.Drew drew) {
            drawing = Optional.of(drew.drawing());
        } else if (event instanceof TraceEvent.Frame frame && drawing.isPresent()) {
            checkOwnPlayer(frame, drawing.get().own());
            World from = snapshots.get(drawing.get().basisTick());
            Map.Entry<Integer, World> to = snapshots.higherEntry(drawing.get().basisTick());
            if (from != null && to != null) {
                checkOthers(frame, from, to.getValue());
                checkCoins(frame, from, to.getValue());
                checkSpawns(frame, from, to.getValue());
            }
        }
    }

    /** Smoothing would otherwise slide the player from where it died. */
    private void checkOwnPlayer(TraceEvent.Frame frame, Position drawn) {
        Optional<Thing> own = frame.world().player(client).thing();
        if (own.isPresent() && ownBefore.isPresent() && hasJumped(ownBefore.get(), own.get())) {
            requireAtAnEnd(frame, own.get().at(drawn.x(), drawn.y()), own.get(), own.get());
        }
        ownBefore = own;
    }

    /** What the client owns may be predicted, and is then drawn ahead of every snapshot. */
    private void checkOthers(TraceEvent.Frame frame, World from, World to) {
        for (Thing drawn : Things.of(frame.world())) {
            if (drawn.id() != client && drawn.kind().jumpField().isPresent() && !Things.isOwnedBy(drawn, client)) {
                Optional<Thing> earlier = Things.find(from, drawn.id());
                Optional<Thing> later = Things.find(to, drawn.id());
                if (earlier.isPresent() && later.isPresent() && hasJumped(earlier.get(), later.get())) {
                    requireAtAnEnd(frame, drawn, earlier.get(), later.get());
                }
            }
        }
    }

    /** The grid game's coins have no field to say so, but move only by being put somewhere else. */
    private void checkCoins(TraceEvent.Frame frame, World from, World to) {
        List<Position> drawn = frame.world().coins();
        run.require(
                CheckKind.JUMPS_NOT_BLENDED,
                drawn.equals(from.coins()) || drawn.equals(to.coins()),
                () -> NodeNames.of(client) + " drew a coin where no snapshot has it, in frame " + frame.frame());
    }

    private void requireAtAnEnd(TraceEvent.Frame frame, Thing drawn, Thing earlier, Thing later) {
        run.require(
                CheckKind.JUMPS_NOT_BLENDED,
                Stream.of(earlier, later).anyMatch(end -> end.x() == drawn.x() && end.y() == drawn.y()),
                () -> "in frame " + frame.frame() + ", " + NodeNames.of(client) + " drew " + drawn
                        + " on its way to " + later + ", though its "
                        + later.kind().jumpField().orElseThrow() + " changed");
    }

    /**
     * Once the newest snapshot has lost a predicted spawn, it is gone from the prediction too. If it is still drawn just
     * where the older snapshots have it, that is the server's copy. A game that uses the id again is not judged, since
     * the next thing with that id may be predicted at the same place.
     */
    private void checkSpawns(TraceEvent.Frame frame, World from, World to) {
        // Once the host has left, a client predicts nothing, and plays the rest of the snapshots as they are.
        if (handedOver.isEmpty() || Fairness.hostMayLeave(run.scenario)) {
            return;
        }
        World newest = snapshots.lastEntry().getValue();
        for (Thing drawn : Things.of(frame.world())) {
            if (handedOver.contains(drawn.id())
                    && Things.find(newest, drawn.id()).isEmpty()) {
                boolean isOldCopy = Things.find(from, drawn.id())
                        .filter(old -> isOnTheWay(
                                drawn, old, Things.find(to, drawn.id()).orElse(old)))
                        .isPresent();
                run.require(
                        CheckKind.SPAWNS_DRAWN_ONCE,
                        !isOldCopy || isUsedAgain(drawn.id()),
                        () -> "in frame " + frame.frame() + ", " + NodeNames.of(client) + " drew the server's copy of "
                                + drawn + ", which it had predicted");
            }
        }
    }

    private boolean isUsedAgain(int id) {
        List<World> history =
                run.serverTicks().stream().map(TraceEvent.Frame::world).toList();
        return EffectInvariants.appearancesIn(history).getOrDefault(id, 0) > 1;
    }

    private static boolean isOnTheWay(Thing drawn, Thing from, Thing to) {
        return drawn.at(from.x(), from.y()).equals(from)
                && ((long) drawn.x() - from.x()) * ((long) drawn.x() - to.x()) <= 0
                && ((long) drawn.y() - from.y()) * ((long) drawn.y() - to.y()) <= 0;
    }

    private static boolean hasJumped(Thing earlier, Thing later) {
        return earlier.is(later.kind())
                && later.kind()
                        .jumpField()
                        .filter(field -> earlier.get(field) != later.get(field))
                        .isPresent();
    }
}
