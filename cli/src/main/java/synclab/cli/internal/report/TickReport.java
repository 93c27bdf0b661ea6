package synclab.cli.internal.report;

import java.util.List;
import java.util.function.Consumer;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Turns a trace into the lines that {@code --verbose} prints, a tick at a time. */
public interface TickReport extends Consumer<TraceEvent> {

    static TickReport of(Scenario scenario) {
        return scenario.get(Settings.ENGINE) == Engine.ECHO ? new EchoLog() : new TickTable(scenario);
    }

    /** The lines for the tick that has just run. */
    List<String> takeLines(long tick, World start);
}
