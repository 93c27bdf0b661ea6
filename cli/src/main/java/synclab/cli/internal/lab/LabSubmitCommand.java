package synclab.cli.internal.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.OutputFiles;
import synclab.cli.internal.options.WorkspaceOptions;
import synclab.exercises.course.Submission;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.written.WrittenFiles;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.runner.scenario.BadInput;

@Command(name = "submit", description = "Pack your work into a zip, for handing in.")
final class LabSubmitCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "LAB",
            arity = "0..1",
            description = LabCommand.LAB_HELP + " By default, all that you have started.")
    @Completes(Names.LABS)
    @Nullable
    String name;

    @Mixin
    WorkspaceOptions options = new WorkspaceOptions();

    @Option(names = "--out", paramLabel = "FILE", description = "By default, submission.zip in the workspace.")
    @Nullable
    Path out;

    LabSubmitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Workspace workspace = options.open();
        Work work = workspace.files();
        List<Lab> labs = options.namedOrAll(name).stream()
                .filter(lab -> work.answerTo(lab).started() || hasWriting(workspace, lab))
                .toList();
        if (labs.isEmpty()) {
            throw new BadInput("there is nothing to hand in: no starter in " + workspace.root()
                    + " has been changed. Save your work, or check --dir.");
        }
        Path archive = out == null ? workspace.root().resolve("submission.zip") : out;
        OutputFiles.requireEnding(archive, ".zip");
        terminal.print(List.of("Packed into " + archive + ":"));
        terminal.print(Submission.pack(workspace, labs, archive).stream()
                .map(file -> "  " + file)
                .toList());
        terminal.print(List.of("", "Read back and checked, it earns:"));
        terminal.out().flush();
        Work packed = Work.read(archive);
        try (Grader grader = Grader.forStudents()) {
            for (Lab lab : labs) {
                Report report = grader.grade(lab, packed.answerTo(lab), Labs.PUBLIC_SEED);
                workspace.progress().record(report, work.answerTo(lab));
                terminal.print(List.of("  " + options.reportText().headline(report)));
            }
        }
        List<Lab> unwritten = labs.stream()
                .filter(lab -> !hasWriting(workspace, lab) && lab.handout().contains("## Questions"))
                .toList();
        if (!unwritten.isEmpty()) {
            terminal.print(List.of(
                    "", "It has no written answers for " + LabNames.describe(unwritten) + ". They go in answers.md."));
        }
        terminal.print(List.of("", "Nothing has been sent. Hand that file in as your instructor asks."));
        return ExitCode.PASSED;
    }

    private static boolean hasWriting(Workspace workspace, Lab lab) {
        return !WrittenFiles.in(workspace.root().resolve(Workspace.pathOf(lab)), lab)
                .isEmpty();
    }
}
