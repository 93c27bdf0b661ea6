package synclab.cli.internal.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.CourseOptions;
import synclab.cli.internal.options.StudentOption;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.internal.workspace.WorkspaceFiles;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

@Command(
        name = "solutions",
        description = "Write a solved workspace. It never replaces a file that someone has worked on.")
final class SolutionsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder to make.")
    Path folder = Path.of("");

    @Mixin
    CourseOptions course = new CourseOptions();

    @Option(
            names = "--answer",
            paramLabel = "NAME",
            description = "solution (the default), second-solution, or one lab's wrong answer.")
    @Completes(Names.LAB_ANSWERS)
    String answer = Labs.SOLUTIONS.get(0);

    @Mixin
    StudentOption student = new StudentOption();

    SolutionsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Lab> chosen = course.labsOf(course.whole(), student.id().isPresent());
        // An instructor's brief need not have a solution, and should not keep the other labs' from being written.
        List<Lab> unsolved = chosen.stream()
                .filter(lab -> LabInternals.definitionOf(lab).solutions().isEmpty())
                .toList();
        List<Lab> labs = unsolved.equals(chosen)
                ? chosen
                : chosen.stream().filter(lab -> !unsolved.contains(lab)).toList();
        WorkspaceFiles.solve(
                folder, new Enrolment(course.whole(), student.id()), labs, answer, Shell.launcherFrom(folder));
        terminal.print(List.of(
                "Wrote \"" + answer + "\" for " + LabNames.describe(labs) + " into " + folder + ". To check it:",
                "  " + Shell.launcher() + " lab check --dir " + Shell.quote(folder.toString())));
        if (!unsolved.isEmpty()) {
            terminal.print(List.of("Left out, for want of a solution: " + LabNames.describe(unsolved) + "."));
        }
        return ExitCode.PASSED;
    }
}
