package synclab.cli.internal.lab;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.CaseSeedOption;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.WorkspaceOptions;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.Work;
import synclab.exercises.labs.Lab;

@Command(name = "watch", description = "Check a lab again whenever you save it, until Ctrl+C.")
final class LabWatchCommand implements Callable<Integer> {
    /** The files are polled, because not every file system tells a WatchService about changes. */
    private static final long POLL_MILLIS = 300;

    private final Terminal terminal;

    @Parameters(
            paramLabel = "LAB",
            arity = "0..1",
            description = LabCommand.LAB_HELP + " By default, whichever you save.")
    @Completes(Names.LABS)
    @Nullable
    String name;

    @Mixin
    WorkspaceOptions options = new WorkspaceOptions();

    @Mixin
    CaseSeedOption cases = new CaseSeedOption();

    LabWatchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Workspace workspace = options.open();
        Lab first = options.namedOrNext(name);
        List<Lab> labs = name == null ? workspace.labs() : List.of(first);
        try (Grader grader = Grader.forStudents()) {
            Work checked = workspace.files();
            check(grader, workspace, first, checked.answerTo(first));
            Work earlier = checked;
            while (true) {
                Thread.sleep(POLL_MILLIS);
                Work now = workspace.files();
                // Wait for two polls in a row to agree, so that a half-saved file is not checked.
                if (now.equals(earlier) && !now.equals(checked)) {
                    for (Lab lab : labs) {
                        if (!now.answerTo(lab).equals(checked.answerTo(lab))) {
                            check(grader, workspace, lab, now.answerTo(lab));
                        }
                    }
                    checked = now;
                }
                earlier = now;
            }
        } catch (InterruptedException | CancellationException stopped) {
            return ExitCode.PASSED;
        }
    }

    private void check(Grader grader, Workspace workspace, Lab lab, Work.Answer answer) throws IOException {
        Report report = grader.grade(lab, answer.sources(), cases.seed());
        workspace.progress().record(report, answer);
        workspace.progress().turnTo(lab);
        terminal.print(List.of("-".repeat(78)));
        terminal.print(options.reportText().lines(report));
        terminal.print(List.of("", "Save a file to check again. Ctrl+C stops."));
        terminal.out().flush();
    }
}
