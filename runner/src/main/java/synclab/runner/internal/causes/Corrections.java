package synclab.runner.internal.causes;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import synclab.core.Node;
import synclab.core.NumberedQueue;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.internal.inputs.GridInputs;
import synclab.runner.TraceEvent;
import synclab.runner.internal.measure.Journal;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Site;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * Says why a client that predicts only itself was corrected, in the grid game. It hands each client's events, and the
 * server's moves, to that client's audit.
 */
final class Corrections implements RepairCauses {
    /** More ticks than a snapshot is likely to be under way, and then to be predicted from. */
    private static final int WORLDS_KEPT = 1024;

    private final Journal journal;
    private final Schedule<Rules> serverRules;
    private final boolean serverIsHere;
    private final boolean roundingMatters;
    private final Map<Integer, PredictionAudit> audits = new HashMap<>();

    /** By tick, the server's world before a snapshot rounded it. */
    private final NumberedQueue<World> exactWorlds = new NumberedQueue<>(WORLDS_KEPT);

    Corrections(Scenario scenario, Testbed testbed, Site site) {
        this.journal = testbed.journal();
        this.serverRules = testbed.mismatchedRules();
        this.serverIsHere = site.isHere(Layout.of(scenario).authority());
        this.roundingMatters = scenario.get(Settings.QUANTUM) > 1 && scenario.get(Settings.COLLISIONS);
        for (int seat = 1; seat <= testbed.start().playerCount(); seat++) {
            if (scenario.get(Settings.PREDICTION) && testbed.start().has(seat) && site.isHere(seat)) {
                audits.put(
                        seat,
                        new PredictionAudit(
                                seat,
                                testbed.trueRules().at(0),
                                scenario.cast().get(seat - 1).get(Settings.CHEAT),
                                testbed.start()));
            }
        }
    }

    @Override
    public Optional<Finding> follow(TraceEvent event) {
        audit(event);
        return event instanceof TraceEvent.Corrected corrected ? Optional.of(explain(corrected)) : Optional.empty();
    }

    private void audit(TraceEvent event) {
        if (event instanceof TraceEvent.Frame frame && frame.node() == Node.SERVER && roundingMatters) {
            exactWorlds.push(frame.world());
        }
        PredictionAudit audit = audits.get(event.node());
        if (audit == null) {
            return;
        }
        if (event instanceof TraceEvent.InputGiven given) {
            audit.inputGiven(given.input());
        } else if (event instanceof TraceEvent.Frame frame) {
            audit.shown(frame.world());
        } else if (event instanceof TraceEvent.Snapshot snapshot) {
            if (!serverIsHere) {
                audit.inferServerMoves(snapshot, serverRules.at(snapshot.micros()));
            }
            audit.acknowledged(
                    snapshot, exactWorlds.holds(snapshot.tick()) ? exactWorlds.get(snapshot.tick()) : snapshot.world());
        }
    }

    @Override
    public void moved(int player, int sender, int input, boolean claimBelieved, World before, World after) {
        PredictionAudit audit = audits.get(player);
        if (audit != null) {
            Rules rules = serverRules.at(journal.nowMicros());
            Move move = new Move(
                    player, GridInputs.nearest(input), rules, before, before.position(player), after.position(player));
            audit.serverMoved(new ServerMove(move, sender, claimBelieved));
        }
    }

    private Finding explain(TraceEvent.Corrected event) {
        return Optional.ofNullable(audits.get(event.node()))
                .map(audit -> audit.corrected(event.correction()))
                .orElseGet(() -> new Finding(CauseKind.UNKNOWN))
                .with(Fact.PLAYER, event.node());
    }
}
