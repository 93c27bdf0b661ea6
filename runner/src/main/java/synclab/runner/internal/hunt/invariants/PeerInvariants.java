package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.GridInputs;
import synclab.lockstep.faults.Fault;
import synclab.runner.NodeNames;
import synclab.runner.Result;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.Fairness;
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
        if (scenario.get(Settings.FAULT) == Fault.NONE
                && !Fairness.hasSpeedMismatch(scenario)
                && !run.hasCheat(Cheat.TELEPORT)
                && Fairness.isUnforged(scenario)) {
            run.requireZero(CheckKind.NO_FALSE_DESYNC, Metric.DESYNCS, "every peer has the same rules");
            checkAgainstOffline(run);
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

    /** However seldom hashes are exchanged, two peers agree on every frame before the one that is reported. */
    private static void checkDesyncFramesAreExact(CheckedRun run) {
        for (TraceEvent.Desync desync : run.events(TraceEvent.Desync.class)) {
            if (desync.peer() != desync.node()) {
                long[] own = hashesOf(run, desync.node());
                int first = Arrays.mismatch(own, hashesOf(run, desync.peer())) + 1;
                run.require(
                        CheckKind.DESYNC_DIAGNOSED,
                        first == desync.frame(),
                        () -> NodeNames.of(desync.node()) + " reports frame " + desync.frame()
                                + ", but first differs from " + NodeNames.of(desync.peer()) + " at frame " + first);
            }
        }
    }

    private static long[] hashesOf(CheckedRun run, int node) {
        return run.events(TraceEvent.Confirmed.class).stream()
                .filter(event -> event.node() == node)
                .mapToLong(TraceEvent.Confirmed::hash)
                .toArray();
    }

    /** Player 1's are at index 0. */
    private static List<List<Integer>> inputsGiven(CheckedRun run) {
        List<List<Integer>> inputs = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(run.start.playerCount())
                .toList();
        run.events(TraceEvent.InputGiven.class)
                .forEach(given -> inputs.get(given.node() - 1).add(given.buttons()));
        return inputs;
    }

    /** Each input is applied once, in its own frame, just as with no network and no engine. */
    private static void checkAgainstOffline(CheckedRun run) {
        EngineGame game = Games.of(run.scenario);
        List<List<Integer>> inputs = inputsGiven(run);
        List<World> offline = new ArrayList<>(List.of(run.start));
        int[] confirmed = new int[run.start.playerCount() + 1];
        for (TraceEvent.Confirmed event : run.events(TraceEvent.Confirmed.class)) {
            int frame = ++confirmed[event.node()];
            int index = frame - run.scenario.openingFrames() - 1;
            List<Integer> due = inputs.stream()
                    .map(given -> index >= 0 && index < given.size() ? given.get(index) : Buttons.NONE)
                    .toList();
            if (frame == offline.size()) {
                offline.add(game.step(offline.get(frame - 1), due));
            }
            run.require(
                    CheckKind.SAME_AS_OFFLINE,
                    event.frame() == frame
                            && event.buttons().equals(due)
                            && (!run.builtInParts
                                    || event.hash() == offline.get(frame).hash()),
                    () -> NodeNames.of(event.node()) + "'s frame " + frame + " is not that of a game with no network");
        }
        for (Result.NodeState node : run.result.nodes()) {
            boolean stayed = !inputs.get(node.address() - 1).contains(GridInputs.LEAVE);
            run.require(
                    CheckKind.SAME_AS_OFFLINE,
                    !run.result.finished() || !stayed || node.world().equals(offline.get(confirmed[node.address()])),
                    () -> NodeNames.of(node.address()) + " ends on a picture that is not its last confirmed frame");
        }
    }
}
