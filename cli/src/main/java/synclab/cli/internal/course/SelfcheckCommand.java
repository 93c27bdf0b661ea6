package synclab.cli.internal.course;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.ProgressCounter;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.CaseSeedOption;
import synclab.cli.internal.options.LabsOption;
import synclab.cli.internal.report.Figures;
import synclab.exercises.course.Selfcheck;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

@Command(
        name = "selfcheck",
        description = "Prove the grader: starters earn 0, solutions pass, and each wrong answer is diagnosed.")
final class SelfcheckCommand implements Callable<Integer> {
    private static final int MOST_SEEDS = 1000;

    private final Terminal terminal;

    @Mixin
    LabsOption labsOption = new LabsOption();

    @Mixin
    CaseSeedOption cases = new CaseSeedOption();

    @Option(names = "--seeds", paramLabel = "N", description = "Try this many seeds, counting up from --seed.")
    int seedCount = 1;

    SelfcheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (seedCount < 1 || seedCount > MOST_SEEDS) {
            throw new BadInput("--seeds: " + seedCount + " is out of range. Use 1 to " + MOST_SEEDS + ".");
        }
        List<Lab> labs = labsOption.labs();
        ProgressCounter counter = new ProgressCounter(
                terminal,
                "Checked",
                seedCount
                        * labs.stream()
                                .mapToInt(lab -> Selfcheck.answersOf(lab).size())
                                .sum());
        List<Long> seeds = LongStream.range(0, seedCount)
                .mapToObj(index -> cases.seed + index)
                .toList();
        List<Selfcheck.Finding> findings = Selfcheck.run(labs, seeds, finding -> counter.oneMore());
        terminal.print(Columns.align(findings.stream()
                .filter(finding -> finding.seed() == cases.seed || !finding.ok())
                .map(finding -> List.of(
                        finding.ok() ? "ok" : "FAILED",
                        finding.lab().id(),
                        finding.answer(),
                        "seed " + finding.seed(),
                        finding.detail()))
                .toList()));
        long good = findings.stream().filter(Selfcheck.Finding::ok).count();
        terminal.print(List.of(
                "",
                Figures.verdict(good == findings.size()) + " " + good + " of " + findings.size()
                        + " answers were marked as they should be"));
        return good == findings.size() ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
    }
}
