package synclab.ui.internal.recording;

import java.util.OptionalInt;
import synclab.lockstep.LockstepParts;
import synclab.net.NetParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.viewing.WatchList;
import synclab.statesync.StateSyncParts;

/**
 * The parts of an engine that a lab has broken on purpose. The window marks the columns that run them.
 *
 * @param number is the broken engine's, if the lab has several
 */
public record FaultyParts(Parts parts, OptionalInt number) implements Parts {
    @Override
    public LockstepParts lockstep(Scenario scenario) {
        return parts.lockstep(scenario);
    }

    @Override
    public StateSyncParts stateSync(Scenario scenario) {
        return parts.stateSync(scenario);
    }

    @Override
    public NetParts net(Scenario scenario) {
        return parts.net(scenario);
    }

    /** What to show first. If a lab's fault is in both lockstep and rollback, those two are compared. */
    public static WatchList firstWatchList(Scenario scenario, Parts parts) {
        WatchList usual = WatchList.firstOf(scenario);
        boolean inBoth = scenario.get(Settings.ENGINE) == Engine.LOCKSTEP
                && parts instanceof FaultyParts faulty
                && faulty.affects(scenario)
                && faulty.affects(scenario.with(Settings.ENGINE, Engine.ROLLBACK));
        return inBoth ? usual.withEngine(1, Engine.ROLLBACK) : usual;
    }

    /** Whether the scenario's engine has the fault. Any other engine is SyncLab's own. */
    boolean affects(Scenario scenario) {
        Engine engine = scenario.get(Settings.ENGINE);
        return engine.hasPeers()
                ? !lockstep(scenario).equals(LockstepParts.STANDARD)
                : engine == Engine.STATESYNC && !stateSync(scenario).equals(StateSyncParts.STANDARD);
    }
}
