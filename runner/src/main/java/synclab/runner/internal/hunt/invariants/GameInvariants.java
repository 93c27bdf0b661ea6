package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.List;
import synclab.core.Node;
import synclab.core.World;
import synclab.core.internal.inputs.GridInputs;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.Fairness;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;

/** What must hold of the game itself under every engine: it is really played, and keeps its own rules. */
final class GameInvariants {
    private GameInvariants() {}

    /**
     * A rollback peer's guesses are inputs that could have been given, so its unconfirmed worlds must keep the rules
     * too. A client's need not: they mix moments, and are rounded.
     */
    static void checkRules(CheckedRun run) {
        // With a speed mismatch, a machine plays by other rules than the ones that would be asked.
        if (Games.isGrid(run.scenario) || Fairness.hasSpeedMismatch(run.scenario)) {
            return;
        }
        if (!run.scenario.get(Settings.ENGINE).hasPeers()) {
            run.serverTicks().forEach(tick -> checkRules(run, Node.SERVER, tick.frame(), tick.world()));
            return;
        }
        List<World> runAgain = new ArrayList<>();
        for (TraceEvent event : run.events(TraceEvent.class)) {
            if (event instanceof TraceEvent.Frame frame) {
                checkRules(run, frame.node(), frame.frame(), frame.world());
            } else if (event instanceof TraceEvent.Replayed replayed) {
                runAgain.add(replayed.after());
            } else if (event instanceof TraceEvent.Rollback rollback) {
                for (int index = 0; index < runAgain.size(); index++) {
                    checkRules(run, rollback.node(), rollback.firstFrame() + index, runAgain.get(index));
                }
                runAgain.clear();
            }
        }
    }

    private static void checkRules(CheckedRun run, int node, int frame, World world) {
        run.game
                .brokenRule(world)
                .ifPresent(rule -> run.fail(
                        CheckKind.GAME_RULES_HOLD, "in frame " + frame + " on " + NodeNames.of(node) + ", " + rule));
    }

    /** Machines that never run a frame agree on everything, so the other invariants alone would pass them. */
    static void checkItWasPlayed(CheckedRun run) {
        if (!run.wasPlayedToTheEnd()) {
            return;
        }
        // A peer stops running frames once it has given its input to leave, which may be the first thing all of them
        // do.
        if (run.result.metric(Metric.DEPARTURES) > 0
                && run.inputs().stream().allMatch(given -> given.isEmpty() || given.contains(GridInputs.LEAVE))) {
            return;
        }
        int played = run.scenario.get(Settings.ENGINE).hasPeers()
                ? run.events(TraceEvent.Confirmed.class).size()
                : run.events(TraceEvent.InputApplied.class).size();
        run.require(
                CheckKind.SOMETHING_HAPPENED,
                played > 0 && !run.events(TraceEvent.InputGiven.class).isEmpty(),
                () -> "the run finished, but no input was ever given and played");
    }
}
