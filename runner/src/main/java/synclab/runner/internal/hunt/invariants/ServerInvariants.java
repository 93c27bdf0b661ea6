package synclab.runner.internal.hunt.invariants;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import synclab.core.Node;
import synclab.core.Schedule;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.hunt.Fairness;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.Settings;
import synclab.statesync.Authority;

/**
 * The server's world is that of a game with no network, which is given the players' inputs in the order and the ticks in
 * which the server says that it applied them.
 */
final class ServerInvariants {
    private final CheckedRun run;
    private final Schedule<EngineGame> games;
    private final List<List<Integer>> inputs;
    private final int[] applied;
    private World offline;

    /** The server reports a shot just before the input that fired it. */
    private Optional<Shot> lastShot = Optional.empty();

    private ServerInvariants(CheckedRun run) {
        this.run = run;
        this.games = Timetable.mismatchedGame(run.scenario, run.rules);
        this.inputs = run.inputs();
        this.applied = new int[inputs.size() + 1];
        this.offline = run.serverOpening();
    }

    /** A server that believes its clients also applies claims and forged inputs, which no player gave. */
    static void check(CheckedRun run) {
        if (run.scenario.get(Settings.AUTHORITY) != Authority.SERVER || !Fairness.isUnforged(run.scenario)) {
            return;
        }
        ServerInvariants replay = new ServerInvariants(run);
        for (TraceEvent event : run.eventsAt(Node.SERVER)) {
            if (event instanceof TraceEvent.ShotJudged judged) {
                replay.lastShot = Optional.of(judged.shot());
            } else if (event instanceof TraceEvent.InputApplied input) {
                replay.apply(input);
            } else if (event instanceof TraceEvent.Frame tick) {
                replay.endTick(tick);
            }
            if (run.hasFailed()) {
                return;
            }
        }
    }

    private void apply(TraceEvent.InputApplied event) {
        int player = event.player();
        int number = ++applied[player];
        List<Integer> given = inputs.get(player - 1);
        run.require(
                CheckKind.SAME_AS_OFFLINE,
                event.number() == number && number <= given.size(),
                () -> "the server applied " + NodeNames.of(player) + "'s input " + event.number() + " after input "
                        + (number - 1) + ", of " + given.size() + " given");
        if (run.hasFailed()) {
            return;
        }
        EngineGame game = games.at(event.micros());
        int input = given.get(number - 1);
        World before = number == 1 && !offline.has(player) ? game.admit(offline, player, run.start) : offline;
        offline = game.act(before, player, input);
        if (game.fires(before, player, input)) {
            // Where the others stood for a compensated shot is for aimed_shots_hit to judge.
            World seen = run.scenario.get(Settings.LAG_COMPENSATION)
                    ? lastShot.map(Shot::judged).orElse(offline)
                    : offline;
            OptionalInt target = game.target(seen, player, input);
            offline = target.isPresent() ? game.hit(offline, player, target.getAsInt()) : offline;
        }
        lastShot = Optional.empty();
    }

    private void endTick(TraceEvent.Frame tick) {
        offline = games.at(tick.micros()).advance(offline);
        run.require(
                CheckKind.SAME_AS_OFFLINE,
                tick.world().equals(offline),
                () -> "in frame " + tick.frame() + ", "
                        + CheckedRun.difference(
                                tick.world(), "on the server", offline, "when the same inputs run with no network"));
    }
}
