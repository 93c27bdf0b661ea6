package synclab.cli.internal.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.LabsOption;
import synclab.cli.internal.options.WorkspaceOptions;
import synclab.exercises.course.Workspace;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

@Command(name = "init", description = "Make a workspace with the labs' starters. Files that exist are left alone.")
final class LabInitCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "The folder to make. By default, the current one.")
    @Nullable
    Path folder;

    @Mixin
    WorkspaceOptions workspace = new WorkspaceOptions();

    @Mixin
    LabsOption labsOption = new LabsOption();

    LabInitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        workspace.folder = folder == null ? workspace.folder : folder;
        Optional<Path> outer = Workspace.rootAbove(workspace.folder);
        if (outer.isPresent()) {
            if (workspace.isNamed()) {
                throw new BadInput(
                        workspace.folder + " would be inside the workspace " + outer.get()
                                + ", and \"lab submit\" there would leave it out. Work in that one, with no --dir, or name a folder outside it.");
            }
            workspace.folder = outer.get();
        }
        String launcher = Shell.launcherFrom(workspace.folder);
        List<String> added = Workspace.init(workspace.folder, labsOption.labs(), launcher);
        Lab first = labsOption.labs().get(0);
        terminal.print(List.of(
                "Added " + added.size() + (added.size() == 1 ? " file" : " files") + " to "
                        + workspace.open().root() + ", and changed none.",
                "Read " + workspace.folder.resolve(Workspace.pathOf(first) + "README.md") + ", edit " + first.fileName()
                        + " beside it, and run:",
                "  " + workspace.command("lab check " + first.number())));
        if (!Files.isSameFile(workspace.folder, Path.of("."))) {
            terminal.print(List.of(
                    "Or go there first, as its README.md assumes:",
                    "  cd " + Shell.quote(workspace.folder.toString()),
                    "  " + launcher + " lab check " + first.number()));
        }
        return ExitCode.PASSED;
    }
}
