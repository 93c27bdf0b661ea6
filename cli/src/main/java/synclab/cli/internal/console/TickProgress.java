package synclab.cli.internal.console;

import java.util.concurrent.TimeUnit;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Shows a person who is watching that a long run is alive. */
public final class TickProgress {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int TICKS_PER_LOOK = 200;

    private TickProgress() {}

    public static Result run(Scenario scenario, Simulation simulation, Terminal terminal) {
        long tickMicros = 1000L * scenario.get(Settings.TICK_MS);
        long lastShown = System.nanoTime();
        String line = "";
        for (long tick = TICKS_PER_LOOK; terminal.interactive() && !simulation.isOver(); tick += TICKS_PER_LOOK) {
            simulation.advanceTo(tick * tickMicros);
            if (System.nanoTime() - lastShown > QUIET_NANOS) {
                lastShown = System.nanoTime();
                line = scenario.get(Settings.ENGINE).key() + ": tick " + tick + " of at least "
                        + scenario.get(Settings.TICKS);
                terminal.err().print("\r" + line);
                terminal.err().flush();
            }
        }
        if (!line.isEmpty()) {
            terminal.err().print("\r" + " ".repeat(line.length()) + "\r");
            terminal.err().flush();
        }
        return simulation.finish();
    }
}
