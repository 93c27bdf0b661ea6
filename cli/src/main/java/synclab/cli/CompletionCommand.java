package synclab.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

@Command(name = "completion", description = "Print tab completion for bash and zsh. Use: source <(synclab completion)")
final class CompletionCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Supplier<CommandSpec> allCommands;

    CompletionCommand(Terminal terminal, Supplier<CommandSpec> allCommands) {
        this.terminal = terminal;
        this.allCommands = allCommands;
    }

    @Override
    public Integer call() throws IOException {
        terminal.out().write(CompletionScript.of(allCommands.get()));
        return ExitCode.PASSED;
    }
}
