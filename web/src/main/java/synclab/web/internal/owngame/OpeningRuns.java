package synclab.web.internal.owngame;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;
import synclab.core.internal.engine.GameFault;
import synclab.runner.Simulation;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.viewing.WatchList;

/**
 * The start of a scenario on each engine, a tick at a time. Java runs it when the site is built and the page runs it
 * again, because a game may depend on something that TeaVM's library does differently, such as the order of a hash table.
 */
public final class OpeningRuns {
    /** Enough for a game to get going, and little enough for a phone to run beside the stage. */
    public static final int MOST_TICKS = 400;

    private final Scenario scenario;
    private final List<String> digests = new ArrayList<>();
    private @Nullable Simulation running;
    private int ticks;

    public OpeningRuns(Scenario scenario) {
        this.scenario = scenario;
    }

    public boolean isOver() {
        return digests.size() == WatchList.ENGINES.size();
    }

    /** Runs one more tick. Throws {@link GameFault}. */
    public void step() {
        if (running == null) {
            running = new Simulation(scenario.with(Settings.ENGINE, WatchList.ENGINES.get(digests.size())), null);
            ticks = 0;
        }
        running.advanceTo(Clocks.tickOf(scenario).microsOf(++ticks));
        if (running.failure().isPresent()) {
            throw running.failure().get();
        }
        if (running.isOver() || ticks == MOST_TICKS) {
            digests.add(Hash.hex(running.result().digest()));
            running = null;
        }
    }

    /** Those of the engines that have been run. */
    public String digests() {
        return String.join(" ", digests);
    }
}
