package synclab.cli.internal.lab;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.CaseSeedOption;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.JUnitOption;
import synclab.cli.internal.options.WorkspaceOptions;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportJson;
import synclab.exercises.grading.ReportText;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseLab;
import synclab.exercises.labs.Lab;
import synclab.runner.JUnitXml;

@Command(name = "check", description = "Mark your work, and explain each failure.")
final class LabCheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "LAB", arity = "0..1", description = LabCommand.LAB_HELP + " By default, all.")
    @Completes(Names.LABS)
    @Nullable
    String name;

    @Mixin
    WorkspaceOptions options = new WorkspaceOptions();

    @Mixin
    CaseSeedOption cases = new CaseSeedOption();

    @Mixin
    JUnitOption junit = new JUnitOption();

    @Option(names = "--json", description = "Print the marks as JSON.")
    boolean json;

    LabCheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Workspace workspace = options.open();
        List<Lab> labs = options.namedOrAll(name);
        Course course = options.enrolment().course();
        ReportText text = options.reportText();
        Work work = workspace.files();
        work.problems().forEach(problem -> terminal.err().println(ReportText.harmless(problem)));
        junit.checkFile();
        List<Report> reports = new ArrayList<>();
        List<JUnitXml.Suite> suites = new ArrayList<>();
        try (Grader grader = Grader.forStudents()) {
            for (Lab lab : labs) {
                Work.Answer answer = work.answerTo(lab);
                answer.doubt()
                        .ifPresent(doubt -> terminal.err()
                                .println("Two files answer this lab: " + ReportText.harmless(doubt) + "."));
                long startNanos = System.nanoTime();
                // An untouched starter is run only if its lab was named. Its failures then show where to begin.
                Report report = name == null
                        ? grader.grade(lab, answer, cases.seed())
                        : grader.grade(lab, answer.sources(), cases.seed());
                Duration time = Duration.ofMillis((System.nanoTime() - startNanos) / 1_000_000);
                JUnitXml.Suite suite = text.suite(report);
                suites.add(new JUnitXml.Suite(suite.name(), suite.checks(), time));
                workspace.progress().record(report, answer);
                reports.add(report);
                if (!json) {
                    print(report, text, course.entryOf(lab));
                }
            }
        }
        if (name != null) {
            workspace.progress().turnTo(labs.get(0));
        }
        junit.write(suites);
        if (json) {
            ReportJson.write(terminal.out(), reports, text);
        } else if (name == null) {
            terminal.print(List.of(
                    "",
                    "Total: " + reports.stream().mapToInt(Report::score).sum() + " of "
                            + labs.stream().mapToInt(Lab::maxScore).sum()));
        } else if (!reports.get(0).passed() && !labs.get(0).hints().isEmpty()) {
            terminal.print(List.of(
                    "",
                    "For a hint: " + options.command("lab hint " + labs.get(0).number())));
        }
        return reports.stream().allMatch(Report::passed) ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
    }

    private void print(Report report, ReportText text, CourseLab entry) throws IOException {
        boolean brief = name == null && (report.passed() || !report.started());
        terminal.print(brief ? List.of(text.headline(report)) : text.lines(report));
        if (!brief) {
            for (String hidden : entry.hiddenChecks().stream().toList()) {
                terminal.print(List.of("", hidden));
            }
        }
        terminal.print(brief || name != null ? List.of() : List.of(""));
        terminal.out().flush();
    }
}
