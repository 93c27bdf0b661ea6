package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.EventType;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.recovery.Latecomers;
import synclab.lockstep.faults.Fault;
import synclab.runner.NodeNames;
import synclab.runner.Result;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.hunt.Fairness;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** What must hold of lockstep and rollback. Peers that agree with each other may still all be wrong. */
final class PeerInvariants {
    private PeerInvariants() {}

    static void check(CheckedRun run) {
        Scenario scenario = run.scenario;
        // The self-test goes back one frame further, because it also reruns the newest confirmed frame.
        long deepest = scenario.get(Settings.MAX_PREDICTION) + (scenario.get(Settings.SELF_TEST) ? 1L : 0);
        run.require(
                CheckKind.ROLLBACK_BOUNDED,
                run.result.metric(Metric.MAX_ROLLBACK) <= deepest,
                () -> "a peer went back " + run.result.metric(Metric.MAX_ROLLBACK) + " frames, and may go back "
                        + deepest);
        checkDiagnosis(run);
        checkDesyncFramesAreExact(run);
        boolean healthy = scenario.get(Settings.FAULT) == Fault.NONE
                && !Fairness.hasSpeedMismatch(scenario)
                && !run.hasCheat(Cheat.TELEPORT)
                && Fairness.isUnforged(scenario);
        if (healthy) {
            run.requireZero(CheckKind.NO_FALSE_DESYNC, Metric.DESYNCS, "every peer has the same rules");
            run.requireZero(CheckKind.NO_FALSE_DESYNC, Metric.RESYNCS, "every peer has the same rules");
        }
        if (Fairness.isUnforged(scenario)) {
            checkInputs(run);
        }
        if (healthy && !run.hasFailed()) {
            checkAgainstOffline(run);
        }
        if (RecoverySettings.resyncs(scenario) && run.builtInParts && Fairness.isUnforged(scenario)) {
            checkPeersEndTogether(run);
        }
    }

    private static void checkDiagnosis(CheckedRun run) {
        long frame = run.result.metric(Metric.FIRST_DESYNC_FRAME);
        if (frame > 0 && run.result.finished()) {
            run.require(
                    CheckKind.DESYNC_DIAGNOSED,
                    run.result
                            .diagnosis()
                            .filter(found -> found.frame() == frame)
                            .isPresent(),
                    () -> "the desync at frame " + frame + " has no diagnosis of that frame");
        }
    }

    /**
     * However seldom hashes are exchanged, two peers agree on every frame before the one that is reported. A late
     * player's hashes are sent only from the batch in which it enters.
     */
    private static void checkDesyncFramesAreExact(CheckedRun run) {
        int hashEvery = run.scenario.get(Settings.HASH_EVERY);
        for (TraceEvent.Desync desync : run.events(TraceEvent.Desync.class)) {
            if (desync.peer() != desync.node()) {
                int unsent = Math.max(0, entryOf(run, desync.peer()) - 1) / hashEvery * hashEvery;
                SortedMap<Integer, Long> theirs = hashesOf(run, desync.peer()).tailMap(unsent + 1);
                int first = hashesOf(run, desync.node()).entrySet().stream()
                        .filter(own -> !theirs.getOrDefault(own.getKey(), own.getValue())
                                .equals(own.getValue()))
                        .mapToInt(Map.Entry::getKey)
                        .findFirst()
                        .orElse(0);
                run.require(
                        CheckKind.DESYNC_DIAGNOSED,
                        first == desync.frame(),
                        () -> NodeNames.of(desync.node()) + " reports frame " + desync.frame()
                                + ", but first differs from " + NodeNames.of(desync.peer()) + " at frame " + first);
            }
        }
    }

    private static SortedMap<Integer, Long> hashesOf(CheckedRun run, int node) {
        SortedMap<Integer, Long> byFrame = new TreeMap<>();
        run.events(TraceEvent.Confirmed.class).stream()
                .filter(event -> event.node() == node)
                .forEach(event -> byFrame.put(event.frame(), event.hash()));
        return byFrame;
    }

    /**
     * Every peer confirms each frame once and in order, with each input in its own frame and each late player entering
     * in the same one. That holds even after a desync, a resync or a change of host.
     */
    private static void checkInputs(CheckedRun run) {
        List<List<Integer>> given = run.inputs();
        int[] entries = IntStream.rangeClosed(1, given.size())
                .map(player -> entryOf(run, player))
                .toArray();
        int[] confirmed = new int[given.size() + 1];
        named(run, RecoveryEvents.STATE_RECEIVED)
                .forEach(event -> confirmed[event.node()] = RecoveryEvents.field(event, "frame"));
        for (TraceEvent.Confirmed event : run.events(TraceEvent.Confirmed.class)) {
            int frame = ++confirmed[event.node()];
            List<Integer> due = new ArrayList<>();
            for (int player = 1; player <= given.size(); player++) {
                int index = frame - entries[player - 1] - run.scenario.openingFrames() - 1;
                List<Integer> own = given.get(player - 1);
                int key = index >= 0 && index < own.size() ? own.get(index) : Buttons.NONE;
                due.add(frame == entries[player - 1] ? Admissions.entryOf(player) : key);
            }
            run.require(
                    CheckKind.SAME_AS_OFFLINE,
                    event.frame() == frame && event.buttons().equals(due),
                    () -> NodeNames.of(event.node()) + "'s frame " + frame + " is not that of a game with no network");
        }
    }

    /** The same inputs, which have been checked, give the same worlds with no network and no engine. */
    private static void checkAgainstOffline(CheckedRun run) {
        Latecomers latecomers = RecoverySettings.latecomers(run.scenario, run.start);
        List<World> offline = new ArrayList<>(List.of(latecomers.opening()));
        int[] confirmed = new int[run.start.playerCount() + 1];
        for (TraceEvent.Confirmed event : run.events(TraceEvent.Confirmed.class)) {
            int frame = event.frame();
            confirmed[event.node()] = frame;
            if (frame == offline.size()) {
                World entered = latecomers.admit(run.game, offline.get(frame - 1), event.buttons());
                offline.add(run.game.step(entered, Admissions.keysOf(event.buttons())));
            }
            run.require(
                    CheckKind.SAME_AS_OFFLINE,
                    !run.builtInParts || event.hash() == offline.get(frame).hash(),
                    () -> NodeNames.of(event.node()) + "'s frame " + frame + " is not that of a game with no network");
        }
        for (Result.NodeState node : staying(run)) {
            run.require(
                    CheckKind.SAME_AS_OFFLINE,
                    !hasSettled(run) || node.world().equals(offline.get(confirmed[node.address()])),
                    () -> NodeNames.of(node.address()) + " ends on a picture that is not its last confirmed frame");
        }
    }

    /** Whatever the fault, the last vote leaves everyone with one world. Spectators alone have nobody to vote. */
    private static void checkPeersEndTogether(CheckedRun run) {
        List<Result.NodeState> staying = staying(run);
        boolean anyPlays = staying.stream()
                .anyMatch(node -> !run.inputs().get(node.address() - 1).isEmpty());
        run.require(
                CheckKind.RESYNC_ENDS_DESYNC,
                !hasSettled(run)
                        || !anyPlays
                        || staying.stream()
                                        .map(Result.NodeState::world)
                                        .distinct()
                                        .count()
                                == 1,
                () -> "the peers that stayed end in different worlds");
    }

    private static boolean hasSettled(CheckedRun run) {
        int stopMillis = run.scenario.settings().find(Settings.STOP_MS).orElse(Integer.MAX_VALUE);
        return run.result.finished() && run.result.metric(Metric.DURATION_MS) < stopMillis;
    }

    private static List<Result.NodeState> staying(CheckedRun run) {
        List<List<Integer>> inputs = run.inputs();
        return run.result.nodes().stream()
                .filter(node -> !inputs.get(node.address() - 1).contains(GridInputs.LEAVE))
                .toList();
    }

    /** The frame in which a late player entered, by the first peer to hear of it, or 0. */
    private static int entryOf(CheckedRun run, int player) {
        return named(run, RecoveryEvents.ADMITTED)
                .filter(event -> RecoveryEvents.field(event, "player") == player)
                .mapToInt(event -> RecoveryEvents.field(event, "frame"))
                .findFirst()
                .orElse(0);
    }

    private static Stream<TraceEvent.Named> named(CheckedRun run, EventType type) {
        return run.events(TraceEvent.Named.class).stream().filter(event -> RecoveryEvents.is(type, event));
    }
}
