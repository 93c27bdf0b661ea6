package synclab.cli.internal.run;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.console.TickProgress;
import synclab.cli.internal.report.TickReport;
import synclab.core.internal.TickLength;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Scenario;

/** The flags that choose how a headless run is reported. It makes the run too, since --verbose prints each tick. */
final class ReportOptions {
    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Option(
            names = {"-v", "--verbose"},
            description = "Add the grid, the hashes and the positions at every tick. With --json they go to stderr.")
    boolean verbose;

    Result run(Scenario scenario, Parts parts, Terminal terminal, @Nullable Consumer<TraceEvent> trace)
            throws IOException {
        if (!verbose) {
            return TickProgress.run(scenario, new Simulation(scenario, parts, trace), terminal);
        }
        TickReport table = TickReport.of(scenario);
        Simulation simulation = new Simulation(scenario, parts, trace == null ? table : table.andThen(trace));
        Terminal target = json ? new Terminal(terminal.err(), terminal.err(), false, false) : terminal;
        TickLength length = Clocks.tickOf(scenario);
        for (long tick = 1; !simulation.isOver(); tick++) {
            simulation.advanceTo(length.microsOf(tick));
            target.print(table.takeLines(tick, simulation.start()));
        }
        target.out().flush();
        return simulation.result();
    }
}
