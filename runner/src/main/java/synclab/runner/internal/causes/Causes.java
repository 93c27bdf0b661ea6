package synclab.runner.internal.causes;

import java.util.List;
import java.util.Optional;
import synclab.core.Player;
import synclab.core.World;
import synclab.net.Transit;
import synclab.net.internal.link.Queueing;
import synclab.runner.TraceEvent;
import synclab.runner.internal.measure.Explainer;
import synclab.runner.internal.setup.Site;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Chooses the explainer for a run's engine. */
public final class Causes {
    private Causes() {}

    public static Explainer of(Scenario scenario, Testbed testbed, Site site) {
        Engine engine = scenario.get(Settings.ENGINE);
        if (engine == Engine.ECHO) {
            return Explainer.NONE;
        }
        Links links = new Links(scenario, testbed, site);
        return engine.hasPeers()
                ? new OfPeers(links, new PeerStalls(scenario, testbed, site, links), new WrongGuesses(scenario))
                : new OfClients(
                        links,
                        new ClientStalls(scenario, testbed, site, links),
                        testbed.isGrid() && !AnyGameRepairs.predictsWorld(scenario)
                                ? new Corrections(scenario, testbed, site)
                                : new AnyGameRepairs(scenario, testbed));
    }

    private record OfPeers(Links links, PeerStalls stalls, WrongGuesses guesses) implements Explainer {
        @Override
        public Optional<TraceEvent.Cause> follow(TraceEvent event) {
            links.follow(event);
            stalls.follow(event);
            guesses.follow(event);
            if (event instanceof TraceEvent.Wait wait && wait.stall()) {
                return Optional.of(stalls.explain(wait).explaining(event));
            }
            return event instanceof TraceEvent.Rollback rollback
                    ? Optional.of(guesses.explain(rollback).explaining(event))
                    : Optional.empty();
        }

        @Override
        public void sent(Transit packet, Queueing queueing) {
            links.sent(packet, queueing, stalls::neededOn);
        }

        @Override
        public void inputRead(int peer, int player, int frame, int input) {
            guesses.inputRead(peer, player, frame, input);
        }

        @Override
        public void relayHolds(int player, int throughFrame) {
            stalls.relayHolds(player, throughFrame);
        }
    }

    private record OfClients(Links links, ClientStalls stalls, RepairCauses repairs) implements Explainer {
        @Override
        public Optional<TraceEvent.Cause> follow(TraceEvent event) {
            links.follow(event);
            stalls.follow(event);
            Optional<Finding> repair = repairs.follow(event);
            if (event instanceof TraceEvent.Wait wait && wait.stall()) {
                return Optional.of(stalls.explain(wait).explaining(event));
            }
            return repair.map(cause -> cause.explaining(event));
        }

        @Override
        public void sent(Transit packet, Queueing queueing) {
            links.sent(packet, queueing, stalls::neededOn);
        }

        @Override
        public void moved(int player, int sender, int input, boolean claimBelieved, World before, World after) {
            repairs.moved(player, sender, input, claimBelieved, before, after);
        }

        @Override
        public void keysGuessed(int client, List<Integer> buttons) {
            repairs.keysGuessed(client, buttons);
        }

        @Override
        public void mispredicted(int client, Player predicted) {
            repairs.mispredicted(client, predicted);
        }
    }
}
