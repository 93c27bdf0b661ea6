package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Settings;

/** What a client decodes is what the server had, less what the settings leave out. */
final class SnapshotInvariants {
    private SnapshotInvariants() {}

    static void check(CheckedRun run) {
        List<TraceEvent.Frame> ticks = run.serverTicks();
        Map<Integer, TraceEvent.Snapshot> newest = new HashMap<>();
        for (TraceEvent.Snapshot snapshot : run.events(TraceEvent.Snapshot.class)) {
            TraceEvent.Snapshot before = newest.put(snapshot.node(), snapshot);
            run.require(
                    CheckKind.SNAPSHOTS_IN_ORDER,
                    before == null || (before.tick() < snapshot.tick() && before.ack() <= snapshot.ack()),
                    () -> NodeNames.of(snapshot.node()) + " went back to the snapshot of tick " + snapshot.tick());
            run.require(
                    CheckKind.SNAPSHOTS_TRUE,
                    snapshot.tick() <= ticks.size(),
                    () -> NodeNames.of(snapshot.node()) + " decoded tick " + snapshot.tick()
                            + ", which the server never ran");
            if (run.hasFailed()) {
                return;
            }
            checkAgainst(run, snapshot, ticks.get(snapshot.tick() - 1).world());
        }
    }

    private static void checkAgainst(CheckedRun run, TraceEvent.Snapshot snapshot, World truth) {
        World decoded = snapshot.world();
        boolean whole = run.scenario.get(Settings.INTEREST_RADIUS) == 0 && run.scenario.get(Settings.QUANTUM) == 1;
        if (whole && !Games.isGrid(run.scenario)) {
            checkNothingIsLost(run, snapshot, truth);
        }
        World expected = viewOf(run, truth, snapshot.node(), run.scenario.get(Settings.QUANTUM));
        if (decoded.equals(expected)) {
            return;
        }
        String client = NodeNames.of(snapshot.node());
        List<Thing> withheld = secretsOf(run, expected);
        secretsOf(run, decoded).stream()
                .filter(secret -> !withheld.contains(secret))
                .forEach(secret -> run.fail(
                        CheckKind.SECRETS_KEPT,
                        client + " learnt the secret " + secret + " from the snapshot of frame " + snapshot.tick()));
        run.fail(
                CheckKind.SNAPSHOTS_TRUE,
                "in frame " + snapshot.tick() + ", "
                        + CheckedRun.difference(decoded, "as " + client + " decoded it", expected, "on the server"));
    }

    /** With nothing filtered or rounded, not even the game's own {@code assemble} may change a thing. */
    private static void checkNothingIsLost(CheckedRun run, TraceEvent.Snapshot snapshot, World truth) {
        List<Thing> decoded = run.game.things(snapshot.world());
        for (Thing real : run.game.things(truth)) {
            run.require(
                    CheckKind.SNAPSHOTS_TRUE,
                    real.kind().isSecret() || decoded.contains(real),
                    () -> "in frame " + snapshot.tick() + ", "
                            + CheckedRun.difference(
                                    snapshot.world(),
                                    "as " + NodeNames.of(snapshot.node()) + " decoded it",
                                    truth,
                                    "on the server"));
        }
    }

    /**
     * What a client should make of the server's world. It is filtered and rounded without the engine's spatial grid,
     * quantiser or deltas, so that a fault in those shows. The game assembles the rest, since it may fill in what is
     * missing as it likes.
     */
    static World viewOf(CheckedRun run, World truth, int client, int step) {
        int radius = run.start.has(client) ? run.scenario.get(Settings.INTEREST_RADIUS) * Position.CELL : 0;
        Position centre = (truth.has(client) ? truth : run.start).position(client);
        List<Thing> sent = new ArrayList<>();
        for (Thing thing : run.game.things(truth)) {
            boolean near = radius == 0
                    || thing.kind().shape() == Kind.Shape.NONE
                    || new Position(thing.x(), thing.y()).distanceTo(centre) <= radius;
            if (near && !thing.kind().isSecret()) {
                sent.add(thing.id() == client ? thing : thing.at(rounded(thing.x(), step), rounded(thing.y(), step)));
            }
        }
        return run.game.assemble(sent, run.start);
    }

    private static int rounded(int coordinate, int step) {
        return coordinate - Math.floorMod(coordinate, step);
    }

    private static List<Thing> secretsOf(CheckedRun run, World world) {
        return run.game.things(world).stream()
                .filter(thing -> thing.kind().isSecret())
                .toList();
    }
}
