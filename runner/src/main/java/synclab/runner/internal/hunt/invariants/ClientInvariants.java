package synclab.runner.internal.hunt.invariants;

import java.util.List;
import java.util.stream.IntStream;
import synclab.core.Cheat;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.inputs.GridInputs;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.Fairness;
import synclab.runner.internal.hunt.Predictions;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Settings;
import synclab.statesync.Authority;

/** What must hold of state sync. Clients converge even on a server that is wrong, so the server is checked too. */
final class ClientInvariants {
    private ClientInvariants() {}

    static void check(CheckedRun run) {
        Scenario scenario = run.scenario;
        SnapshotInvariants.check(run);
        if (run.builtInParts) {
            DrawingInvariants.check(run);
        }
        if (scenario.get(Settings.AUTHORITY) == Authority.SERVER
                && scenario.get(Settings.SERVER_TOPOLOGY) == ServerTopology.DEDICATED) {
            run.requireZero(CheckKind.NO_ILLEGAL_MOVE, Metric.ILLEGAL_MOVES, "a dedicated server has the authority");
        }
        if (!run.hasCheat(Cheat.TELEPORT, Cheat.SPEED, Cheat.IMPERSONATE) && Fairness.isUnforged(scenario)) {
            checkHonestPlay(run);
        }
        if (run.builtInParts) {
            ServerInvariants.check(run);
        }
    }

    private static void checkHonestPlay(CheckedRun run) {
        Scenario scenario = run.scenario;
        if (scenario.get(Settings.COLLISIONS) && scenario.get(Settings.AUTHORITY) == Authority.SERVER) {
            checkLatecomers(run);
        }
        if (scenario.get(Settings.LAG_COMPENSATION) && run.builtInParts) {
            ShotInvariants.check(run);
        }
        if (Clocks.allKeepTime(scenario)) {
            run.requireZero(
                    CheckKind.HONEST_INPUTS_TAKEN,
                    Metric.REJECTED_INPUTS,
                    "nobody cheats and every clock is true or steered");
        }
        if (run.builtInParts && !Predictions.ofTheWorld(scenario)) {
            PredictionInvariants.check(run);
        }
        if (Games.isGrid(scenario) && !scenario.get(Settings.COLLISIONS) && !Fairness.hasSpeedMismatch(scenario)) {
            run.requireZero(CheckKind.NO_NEEDLESS_CORRECTION, Metric.CORRECTIONS, "nothing can surprise a client");
            checkAgainstOffline(run);
        }
    }

    /**
     * In the grid game, with no collisions or speed mismatch, a player ends where its own inputs lead, if each is applied once and in
     * order.
     */
    private static void checkAgainstOffline(CheckedRun run) {
        if (!run.wasPlayedToTheEnd()) {
            return;
        }
        World server = run.result.nodes().get(0).world();
        List<List<Integer>> inputs = run.inputs();
        for (int number = 1; number <= inputs.size(); number++) {
            int player = number;
            World offline = run.start;
            for (int input : inputs.get(player - 1)) {
                offline = run.rules.move(offline, player, GridInputs.nearest(input));
            }
            run.require(
                    CheckKind.SAME_AS_OFFLINE,
                    !offline.has(player) || offline.position(player).equals(server.position(player)),
                    () -> "the server does not end with " + NodeNames.of(player) + " where its inputs lead");
        }
    }

    /** Collisions refuse any move into another player, so an overlap at the end of a first tick is from joining. */
    private static void checkLatecomers(CheckedRun run) {
        int cells = run.scenario.get(Settings.SIZE) * run.scenario.get(Settings.SIZE);
        // A player who stands between cells blocks up to four of them, so a smaller grid may have no free cell.
        if (cells <= 4 * (run.start.playerCount() - 1)) {
            return;
        }
        List<TraceEvent.Frame> ticks = run.serverTicks();
        for (int player = 1; player <= run.scenario.players().size(); player++) {
            int latecomer = player;
            if (run.scenario.players().get(player - 1).get(Settings.START_MS) > 0) {
                ticks.stream()
                        .filter(tick -> tick.world().has(latecomer))
                        .findFirst()
                        .ifPresent(tick -> run.require(
                                CheckKind.LATECOMERS_STAND_CLEAR,
                                standsClear(tick.world(), latecomer),
                                () -> NodeNames.of(latecomer) + " joined on top of another player in tick "
                                        + tick.frame()));
            }
        }
    }

    private static boolean standsClear(World world, int player) {
        return IntStream.rangeClosed(1, world.playerCount())
                .filter(other -> other != player && world.has(other))
                .allMatch(other -> world.position(other).distanceTo(world.position(player)) >= Position.CELL);
    }
}
