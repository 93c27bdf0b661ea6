package synclab.cli.internal.options;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.Shell;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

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

    /** The workspace's course and student. Outside a workspace, it is the default course. */
    public Enrolment enrolment() {
        return find().map(workspace -> Enrolment.of(workspace.root())).orElseGet(Enrolment::byDefault);
    }

    /** Empty outside a workspace, unless the user named a folder, which must then be one. */
    public Optional<Workspace> find() {
        try {
            return Optional.of(open());
        } catch (BadInput none) {
            if (isNamed()) {
                throw none;
            }
            return Optional.empty();
        }
    }

    /** The lab that was named, or else all that the workspace has, as its student sees them. */
    public List<Lab> namedOrAll(@Nullable String name) {
        Workspace workspace = open();
        if (name != null) {
            return List.of(enrolment().named(name));
        }
        List<Lab> labs = workspace.labs();
        if (labs.isEmpty()) {
            throw new BadInput(workspace.root() + " has no lab yet. Get yours with \"synclab lab init --student ID\".");
        }
        return labs;
    }

    /** The lab that was named, or else the one to work on next. */
    public Lab namedOrNext(@Nullable String name) {
        List<Lab> labs = namedOrAll(name);
        if (name != null) {
            return labs.get(0);
        }
        Workspace workspace = open();
        return workspace.progress().next(labs, workspace.files()).orElse(labs.get(labs.size() - 1));
    }

    String flag() {
        return isNamed() ? " --dir " + Shell.quote(folder.toString()) : "";
    }
}
