package synclab.cli.internal.lab;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.WorkspaceOptions;
import synclab.exercises.course.Progress;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.labs.Lab;

@Command(name = "list", description = "List the labs, and how far you are with each.")
final class LabListCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    WorkspaceOptions options = new WorkspaceOptions();

    LabListCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Workspace workspace = options.find().orElse(null);
        if (workspace == null) {
            print(
                    Course.byDefault(),
                    LabInternals.builtIn(),
                    lab -> LabInternals.isPersonal(lab) ? "personal: add --student ID" : "",
                    List.of("To begin: " + Shell.launcher() + " lab init my-labs"));
            return ExitCode.PASSED;
        }
        Work work = workspace.files();
        Progress progress = workspace.progress();
        Enrolment enrolment = Enrolment.of(workspace.root());
        List<Lab> ready = workspace.labs();
        List<Lab> waiting = enrolment.course().labs().stream()
                .filter(lab -> !enrolment.isReady(lab))
                .toList();
        List<String> advice = new ArrayList<>();
        if (!ready.isEmpty()) {
            advice.add(progress.next(ready, work)
                    .map(lab -> "Next: read " + Workspace.pathOf(lab) + "README.md, and run "
                            + options.command("lab check " + lab.number()))
                    .orElse("All done. To hand in: " + options.command("lab submit")));
        }
        if (!waiting.isEmpty()) {
            advice.add("For your own " + LabNames.describe(waiting) + ": " + options.command("lab init --student ID"));
        }
        print(
                enrolment.course(),
                Stream.concat(ready.stream(), waiting.stream())
                        .sorted(Comparator.comparingInt(Lab::number))
                        .toList(),
                lab -> enrolment.isReady(lab) ? stateOf(lab, work.answerTo(lab), progress) : "needs your id",
                advice);
        return ExitCode.PASSED;
    }

    private void print(Course course, List<Lab> labs, Function<Lab, String> state, List<String> advice)
            throws IOException {
        terminal.print(Columns.align(labs.stream()
                .map(lab -> List.of(
                        Integer.toString(lab.number()),
                        lab.name(),
                        lab.title(),
                        state.apply(lab),
                        course.entryOf(lab)
                                .deadline()
                                .map(deadline -> "due " + deadline.shown())
                                .orElse("")))
                .toList()));
        terminal.print(List.of(""));
        terminal.print(advice);
    }

    private static String stateOf(Lab lab, Work.Answer answer, Progress progress) {
        OptionalInt score = progress.scoreOf(lab, answer);
        if (!answer.started()) {
            return "not started";
        } else if (score.isEmpty()) {
            return "edited, not checked";
        }
        return score.getAsInt() + " of " + lab.maxScore() + (score.getAsInt() == lab.maxScore() ? ", done" : "");
    }
}
