package synclab.cli.internal.course;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.ProgressCounter;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.CaseSeedOption;
import synclab.cli.internal.options.Counts;
import synclab.cli.internal.options.CourseOptions;
import synclab.cli.internal.options.StudentOption;
import synclab.cli.internal.report.Figures;
import synclab.exercises.course.Selfcheck;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.labs.Lab;

@Command(
        name = "selfcheck",
        description = "Prove the grader: starters earn 0, solutions pass, and each wrong answer is diagnosed.")
final class SelfcheckCommand implements Callable<Integer> {
    private static final int MOST_TRIES = 1000;

    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "A lab of your own, to check with no course file.")
    @Nullable
    Path folder;

    @Mixin
    CourseOptions course = new CourseOptions();

    @Mixin
    CaseSeedOption cases = new CaseSeedOption();

    @Option(names = "--seeds", paramLabel = "N", description = "Try this many seeds, counting up from --seed.")
    int seedCount = 1;

    @Option(
            names = "--variants",
            paramLabel = "N",
            description = "Try each personal lab for this many made-up students. By default 2.")
    int variantCount = 2;

    @Mixin
    StudentOption student = new StudentOption();

    SelfcheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Counts.checked("--seeds", seedCount, MOST_TRIES);
        Counts.checked("--variants", variantCount, MOST_TRIES);
        if (folder != null) {
            course.useLabIn(folder);
        }
        List<List<Lab>> variants = course.labsOf(course.whole(), student.id().isPresent()).stream()
                .map(this::variantsOf)
                .toList();
        ProgressCounter counter = new ProgressCounter(
                terminal,
                "Checked",
                seedCount
                        * variants.stream()
                                .flatMap(List::stream)
                                .mapToInt(lab -> Selfcheck.answersOf(lab).size())
                                .sum());

        // Labs that share a seed are checked together, so that they share the graders' JVMs too.
        ToLongFunction<Lab> firstSeeds = cases.seedsIn(course.whole());
        List<Selfcheck.Finding> findings = new ArrayList<>();
        variants.stream()
                .flatMap(List::stream)
                .collect(groupingBy(firstSeeds::applyAsLong, LinkedHashMap::new, Collectors.toList()))
                .forEach((first, labs) -> findings.addAll(Selfcheck.run(
                        labs,
                        LongStream.range(0, seedCount)
                                .mapToObj(index -> first + index)
                                .toList(),
                        finding -> counter.oneMore())));

        List<Lab> firstVariants = variants.stream().map(labs -> labs.get(0)).toList();
        terminal.print(Columns.align(findings.stream()
                .filter(finding -> !finding.ok()
                        || (firstVariants.contains(finding.lab())
                                && finding.seed() == firstSeeds.applyAsLong(finding.lab())))
                .map(finding -> List.of(
                        finding.ok() ? "ok" : "FAILED",
                        finding.lab().id(),
                        finding.answer(),
                        triedOn(finding),
                        finding.detail()))
                .toList()));
        long good = findings.stream().filter(Selfcheck.Finding::ok).count();
        terminal.print(List.of(
                "",
                Figures.verdict(good == findings.size()) + " " + good + " of " + findings.size()
                        + " answers were marked as they should be"));
        terminal.print(firstVariants.stream()
                .filter(lab -> LabInternals.definitionOf(lab).solutions().isEmpty())
                .map(lab -> "NOT PROVED: that any answer to lab " + lab.number() + " earns full marks. Add solution/"
                        + lab.fileName() + " to its folder.")
                .toList());
        return good == findings.size() ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
    }

    private List<Lab> variantsOf(Lab lab) {
        if (!LabInternals.isPersonal(lab)) {
            return List.of(lab);
        }
        Stream<String> ids = student.id()
                .map(Stream::of)
                .orElseGet(() -> IntStream.rangeClosed(1, variantCount).mapToObj(number -> "student-" + number));
        return ids.map(id -> course.whole().forStudent(lab, id)).toList();
    }

    private String triedOn(Selfcheck.Finding finding) {
        long pastSecret = finding.seed() - course.whole().seedOf(finding.lab());
        boolean isSecret = course.whole().secret().isPresent() && 0 <= pastSecret && pastSecret < seedCount;
        return LabInternals.variantOf(finding.lab())
                        .map(variant -> variant.student() + ", ")
                        .orElse("")
                + (isSecret ? "secret seed " + (pastSecret + 1) : "seed " + finding.seed());
    }
}
