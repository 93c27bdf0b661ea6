package synclab.runner.internal.causes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.runner.TraceEvent;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.statesync.internal.PredictionScope;
import synclab.statesync.internal.WorldRepair;

/**
 * Says why a client's prediction was repaired, knowing nothing of the game's rules. It keeps the server's history, and
 * hands each client's events to that client's audit.
 */
final class AnyGameRepairs implements RepairCauses {
    private final ServerHistory server;
    private final Map<Integer, ThingAudit> selfAudits = new HashMap<>();
    private final Map<Integer, WorldAudit> worldAudits = new HashMap<>();

    AnyGameRepairs(Scenario scenario, Testbed testbed) {
        World start = testbed.start();
        this.server = new ServerHistory(testbed.gameAt(Node.SERVER), start.playerCount());
        for (int seat = 1; seat <= start.playerCount(); seat++) {
            EngineGame game = testbed.gameAt(seat).at(0);
            if (start.has(seat) && predictsWorld(scenario)) {
                worldAudits.put(seat, new WorldAudit(seat, game, start, server, scenario));
            } else if (start.has(seat) && scenario.get(Settings.PREDICTION)) {
                selfAudits.put(seat, new ThingAudit(seat, game, start, server, scenario.get(Settings.QUANTUM) > 1));
            }
        }
    }

    static boolean predictsWorld(Scenario scenario) {
        return scenario.get(Settings.named("statesync.predict")) == PredictionScope.WORLD;
    }

    @Override
    public Optional<Finding> follow(TraceEvent event) {
        if (event.node() == Node.SERVER) {
            followServer(event);
        }
        Optional<ThingAudit> self = Optional.ofNullable(selfAudits.get(event.node()));
        Optional<WorldAudit> world = worldAuditOf(event.node());
        self.ifPresent(audit -> audit.follow(event));
        world.ifPresent(audit -> audit.follow(event));

        Optional<Finding> found = Optional.empty();
        if (event instanceof TraceEvent.Corrected corrected) {
            found = self.map(audit -> audit.corrected(corrected.correction()))
                    .or(() -> world.map(audit -> audit.corrected(event.micros(), corrected.correction())));
        } else if (event instanceof TraceEvent.Named named) {
            found = WorldRepair.of(named.name(), named.fields())
                    .flatMap(repair -> world.map(audit -> audit.repaired(event.micros(), repair)));
        }
        return found.map(cause -> cause.with(Fact.PLAYER, event.node()));
    }

    @Override
    public void moved(int player, int sender, int input, boolean claimBelieved, World before, World after) {
        server.moved(player, sender, input, before, after);
    }

    @Override
    public void keysGuessed(int client, List<Integer> buttons) {
        worldAuditOf(client).ifPresent(audit -> audit.keysGuessed(buttons));
    }

    @Override
    public void mispredicted(int client, Player predicted) {
        worldAuditOf(client).ifPresent(audit -> audit.mispredicted(predicted));
    }

    private void followServer(TraceEvent event) {
        if (event instanceof TraceEvent.ShotJudged judged) {
            server.judged(event.micros(), judged.shot());
        } else if (event instanceof TraceEvent.Frame frame) {
            server.tickEnded(event.micros(), frame.world());
        }
    }

    private Optional<WorldAudit> worldAuditOf(int client) {
        return Optional.ofNullable(worldAudits.get(client));
    }
}
