package synclab.cli.internal.options;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.Shell;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.ReportText;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/** The flag that names a student's workspace. */
public final class WorkspaceOptions {
    private static final Path CURRENT_FOLDER = Path.of("");

    @Option(names = "--dir", paramLabel = "DIR", description = "The lab workspace. By default, the current folder.")
    public Path folder = CURRENT_FOLDER;

    /** Whether the user named a folder, as opposed to leaving it to be the current one. */
    public boolean isNamed() {
        return !folder.equals(CURRENT_FOLDER);
    }

    public Workspace open() {
        return Workspace.find(folder);
    }

    /** A command for the user to paste, with --dir if it is needed to reach this workspace. */
    public String command(String words) {
        return Shell.launcher() + " " + words + flag();
    }

    public ReportText reportText() {
        return new ReportText(Shell.launcher(), flag(), true);
    }

    /** The lab that was named, or else the one to work on next. */
    public Lab namedOrNext(@Nullable String name) {
        if (name != null) {
            return Labs.named(name);
        }
        Workspace workspace = open();
        List<Lab> labs = workspace.labs();
        return workspace.progress().next(labs, workspace.files()).orElse(labs.get(labs.size() - 1));
    }

    String flag() {
        return isNamed() ? " --dir " + Shell.quote(folder.toString()) : "";
    }
}
