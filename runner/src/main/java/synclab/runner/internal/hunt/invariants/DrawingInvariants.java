package synclab.runner.internal.hunt.invariants;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import synclab.core.Drawing;
import synclab.core.GameState;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;

/** A thing that was put somewhere else, as by a respawn, is drawn at its old place or its new one, and never between. */
final class DrawingInvariants {
    private final CheckedRun run;
    private final int client;
    private final NavigableMap<Integer, World> snapshots = new TreeMap<>();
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
        } else if (event instanceof TraceEvent.Drew drew) {
            drawing = Optional.of(drew.drawing());
        } else if (event instanceof TraceEvent.Frame frame && drawing.isPresent()) {
            checkOwnPlayer(frame, drawing.get().own());
            World from = snapshots.get(drawing.get().basisTick());
            Map.Entry<Integer, World> to = snapshots.higherEntry(drawing.get().basisTick());
            if (from != null && to != null) {
                checkOthers(frame, from, to.getValue());
                checkCoins(frame, from, to.getValue());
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

    private void checkOthers(TraceEvent.Frame frame, World from, World to) {
        for (Thing drawn : thingsOf(frame.world())) {
            if (drawn.id() != client && drawn.kind().jumpField().isPresent() && !isOwnedByTheClient(drawn)) {
                Optional<Thing> earlier = find(from, drawn.id());
                Optional<Thing> later = find(to, drawn.id());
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

    /** Such a thing may be predicted, and is then drawn ahead of every snapshot. */
    private boolean isOwnedByTheClient(Thing thing) {
        return thing.kind().ownerField().map(thing::get).equals(Optional.of(client));
    }

    private static boolean hasJumped(Thing earlier, Thing later) {
        return earlier.is(later.kind())
                && later.kind()
                        .jumpField()
                        .filter(field -> earlier.get(field) != later.get(field))
                        .isPresent();
    }

    private static Optional<Thing> find(World world, int id) {
        return thingsOf(world).stream().filter(thing -> thing.id() == id).findFirst();
    }

    private static List<Thing> thingsOf(World world) {
        return world.game().map(GameState::things).orElse(List.of());
    }
}
