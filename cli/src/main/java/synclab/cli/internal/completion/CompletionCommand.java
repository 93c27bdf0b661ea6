package synclab.cli.internal.completion;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;

@Command(name = "completion", description = "Print tab completion for bash and zsh. Use: source <(synclab completion)")
public final class CompletionCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Supplier<CommandSpec> allCommands;

    public CompletionCommand(Terminal terminal, Supplier<CommandSpec> allCommands) {
        this.terminal = terminal;
        this.allCommands = allCommands;
    }

    @Override
    public Integer call() throws IOException {
        terminal.out().write(CompletionScript.of(allCommands.get()));
        return ExitCode.PASSED;
    }
}
