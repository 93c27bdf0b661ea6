package synclab.cli.internal.run;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.runner.scenario.Scenarios;

@Command(name = "list", description = "List the built-in scenarios.")
public final class ListCommand implements Callable<Integer> {
    private final Terminal terminal;

    public ListCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        terminal.print(Columns.align(Scenarios.builtInNames().stream()
                .map(name -> List.of(name, Scenarios.builtIn(name).description()))
                .toList()));
        return ExitCode.PASSED;
    }
}
