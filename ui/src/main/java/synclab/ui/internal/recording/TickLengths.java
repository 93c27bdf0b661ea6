package synclab.ui.internal.recording;

import java.util.List;
import synclab.core.Node;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** Turns ticks into time, for machines whose clocks may run fast or slow. */
final class TickLengths {
    private final int tickMillis;
    private final List<Values> cast;

    TickLengths(Scenario scenario) {
        this.tickMillis = scenario.get(Settings.TICK_MS);
        this.cast = scenario.cast();
    }

    long millis(int node, int ticks) {
        int percent = node == Node.SERVER ? 100 : Testbed.clockPercentOf(cast.get(node - 1));
        return 100L * ticks * tickMillis / percent;
    }
}
