package synclab.cli.internal.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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
import synclab.cli.internal.options.CourseOptions;
import synclab.cli.internal.options.StudentOption;
import synclab.cli.internal.options.WorkspaceOptions;
import synclab.exercises.course.Workspace;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.internal.workspace.WorkspaceFiles;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

@Command(name = "init", description = "Make a workspace with the labs' starters. Your work is left alone.")
final class LabInitCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "The folder to make. By default, the current one.")
    @Nullable
    Path folder;

    @Mixin
    WorkspaceOptions workspace = new WorkspaceOptions();

    @Mixin
    CourseOptions course = new CourseOptions();

    @Mixin
    StudentOption student = new StudentOption();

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
        Enrolment enrolment = new Enrolment(
                course.file().isPresent()
                        ? course.whole()
                        : Enrolment.of(workspace.folder).course(),
                student.id().or(() -> Enrolment.studentOf(workspace.folder)));
        List<Lab> labs = course.labsOf(enrolment.course(), enrolment.student().isPresent());
        if (course.namesLabs()) {
            // This refuses a personal lab that is asked for with no id.
            labs.forEach(enrolment::view);
        }
        List<String> changed = new ArrayList<>();
        if (course.file().isPresent()) {
            changed.addAll(WorkspaceFiles.updateCourse(workspace.folder, enrolment.course()));
        }
        List<String> added = WorkspaceFiles.add(workspace.folder, enrolment, labs, launcher);
        if (!enrolment.course().isDefault()) {
            changed.addAll(WorkspaceFiles.updateTerms(workspace.folder, enrolment.course()));
        }
        terminal.print(List.of("Added " + added.size() + (added.size() == 1 ? " file" : " files") + " to "
                + workspace.open().root() + ", and "
                + (changed.isEmpty() ? "changed none" : "updated " + String.join(", ", changed)) + "."));
        List<Lab> waiting = labs.stream().filter(lab -> !enrolment.isReady(lab)).toList();
        if (!waiting.isEmpty()) {
            terminal.print(List.of(
                    "For your own " + LabNames.describe(waiting) + ": " + workspace.command("lab init --student ID")));
        }
        // Of labs that are added to a workspace, the first new one is where to go on.
        Optional<Lab> first = labs.stream()
                .filter(enrolment::isReady)
                .min(Comparator.comparing(lab -> !added.contains(Workspace.pathOf(lab) + lab.fileName())));
        if (first.isPresent()) {
            sayHowToBegin(first.get(), launcher);
        }
        return ExitCode.PASSED;
    }

    private void sayHowToBegin(Lab first, String launcher) throws IOException {
        terminal.print(List.of(
                "Read " + workspace.folder.resolve(Workspace.pathOf(first) + "README.md") + ", edit " + first.fileName()
                        + " beside it, and run:",
                "  " + workspace.command("lab check " + first.number())));
        if (!Files.isSameFile(workspace.folder, Path.of("."))) {
            terminal.print(List.of(
                    "Or go there first, as its README.md assumes:",
                    "  cd " + Shell.quote(workspace.folder.toString()),
                    "  " + launcher + " lab check " + first.number()));
        }
    }
}
