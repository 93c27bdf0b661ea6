package synclab.cli.internal.lab;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Prose;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.WorkspaceOptions;
import synclab.exercises.labs.Lab;

@Command(name = "hint", description = "Give a lab's next hint. There are three, each stronger than the last.")
final class LabHintCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "LAB",
            arity = "0..1",
            description = LabCommand.LAB_HELP + " By default, the one you are on.")
    @Completes(Names.LABS)
    @Nullable
    String name;

    @Mixin
    WorkspaceOptions options = new WorkspaceOptions();

    LabHintCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Lab lab = options.namedOrNext(name);
        List<String> hints = options.open().progress().revealHint(lab);
        terminal.print(
                List.of("Lab " + lab.number() + ", " + lab.title() + (hints.isEmpty() ? ", has no hints." : "")));
        for (int index = 0; index < hints.size(); index++) {
            terminal.print(
                    List.of("", "Hint " + (index + 1) + " of " + lab.hints().size() + ":"));
            // A command quoted in a hint must be one that this user can paste.
            terminal.print(Prose.lines("  ", hints.get(index).replace("\"synclab ", '"' + Shell.launcher() + " ")));
        }
        if (hints.size() < lab.hints().size()) {
            terminal.print(List.of("", "Run this again for a stronger one."));
        }
        return ExitCode.PASSED;
    }
}
