package synclab.cli.internal.dispatch;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.doctor.Display;
import synclab.cli.internal.doctor.JavaFxLibraries;
import synclab.cli.internal.report.ComparisonTable;
import synclab.cli.internal.run.CompareCommand;
import synclab.runner.Simulation;
import synclab.runner.SyncLab;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.ui.Dashboard;

/** Plain {@code synclab}: opens the dashboard. With no display, it prints the same comparison as a table. */
@Command(
        name = "synclab",
        description = "Shows how multiplayer games stay in sync. With no command, opens the dashboard.",
        footer = "%nExit codes: 0 every check passed, 1 a check failed, 2 bad input, 3 a fault.")
final class DefaultCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    DefaultCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (version) {
            terminal.print(List.of("synclab " + SyncLab.version()));
            return ExitCode.PASSED;
        }
        JavaFxLibraries.require();
        Scenario scenario = Scenarios.builtIn(Scenarios.defaultName());
        String advice = "There is no display. For the dashboard, " + Display.HOW_TO_GET_ONE + ".";
        if (terminal.hasDisplay()) {
            try {
                Dashboard.show(scenario, null, null);
                return ExitCode.PASSED;
            } catch (BadInput noWindow) {
                advice = String.valueOf(noWindow.getMessage());
            }
        }
        terminal.print(ComparisonTable.lines(CompareCommand.onEveryEngine(scenario).stream()
                .map(Simulation::run)
                .toList()));
        terminal.print(List.of("", advice));
        return ExitCode.PASSED;
    }
}
