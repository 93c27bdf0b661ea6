package synclab.cli.internal.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import synclab.cli.internal.console.CtrlC;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.ProgressBar;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.JUnitOption;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.runner.WholeFile;
import synclab.runner.batch.Workers;
import synclab.runner.internal.files.WriteBatch;
import synclab.runner.internal.json.ResultArray;
import synclab.runner.sweep.Axis;
import synclab.runner.sweep.Findings;
import synclab.runner.sweep.Measure;
import synclab.runner.sweep.Numbers;
import synclab.runner.sweep.PartialCsv;
import synclab.runner.sweep.Report;
import synclab.runner.sweep.Sweep;

@Command(
        name = "sweep",
        description = "Run a scenario over many settings and seeds, for a table, a CSV file or a report with charts.",
        footer = "%nExample:%n  synclab sweep duel --vary engine=lockstep,rollback,statesync \\%n"
                + "    --vary network.latency_ms=0..400:50 --seeds 10 --html report.html")
public final class SweepCommand implements Callable<Integer> {
    /** A longer table is not printed if the results also go to a file. */
    private static final int MAX_TABLE_ROWS = 100;

    private final Terminal terminal;

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "SCENARIO", arity = "0..1", description = ScenarioOptions.SCENARIO_HELP)
    @Completes(Names.SCENARIOS)
    @Nullable
    String named;

    @Mixin
    ScenarioOptions options = new ScenarioOptions();

    @Mixin
    ThreadOptions threads = new ThreadOptions();

    @Option(
            names = "--vary",
            paramLabel = "KEY=VALUES",
            description = "A key as for --set, with a list (0,100,300) or a range (0..300:50). Repeatable.")
    @Completes(Names.SETTINGS)
    List<String> varied = new ArrayList<>();

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Run each combination with this many seeds. By default 1.")
    long seeds = 1;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each run.")
    @Nullable
    Path csvFile;

    @Option(names = "--html", paramLabel = "FILE", description = "Write a report with charts.")
    @Nullable
    Path htmlFile;

    @Option(names = "--json", description = "Print each run's result as JSON, in place of the table.")
    boolean json;

    @Mixin
    JUnitOption junit = new JUnitOption();

    @Option(
            names = "--metric",
            paramLabel = "NAME",
            split = ",",
            description = "Put these metrics in the table and the first charts, in place of the usual ones.")
    @Completes(Names.METRICS)
    List<String> metrics = new ArrayList<>();

    public SweepCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    @SuppressWarnings("try") // CtrlC works by being open.
    public Integer call() throws IOException {
        String source = options.requiredSource(named);
        Workers workers = threads.workers();
        List<Measure> chosen = metrics.stream().map(Measure::named).distinct().toList();
        Sweep sweep = junit.reportingMistakes(
                source,
                () -> new Sweep(
                        options.loader(source), varied.stream().map(Axis::parse).toList(), seeds));
        // The loader remembers every recording that it has read for the sweep, so any one scenario names them all.
        List<String> first =
                sweep.axes().stream().map(axis -> axis.values().get(0)).toList();
        ScenarioOptions.refuseToOverwriteRecordings(sweep.scenario(first), outputs());
        Optional<Path> partial = checkOutputs();
        try (CtrlC ctrlC = new CtrlC();
                PartialCsv rows =
                        partial.map(file -> new PartialCsv(file, sweep)).orElse(null);
                SweepForCi forCi = new SweepForCi(sweep, json ? new ResultArray(terminal.out()) : null, junit)) {
            Findings findings;
            try (ProgressBar bar = new ProgressBar(terminal)) {
                findings = sweep.run(workers, bar, row -> {
                    if (rows != null) {
                        rows.add(row);
                    }
                    forCi.add(row);
                });
            } catch (CancellationException e) {
                terminal.err()
                        .println("synclab: interrupted."
                                + (rows == null
                                        ? ""
                                        : " " + partial.orElseThrow() + " holds " + Numbers.whole(rows.rows())
                                                + " of the " + Numbers.count(sweep.runs(), "run") + "."));
                return ExitCode.INTERRUPTED;
            }
            List<Measure> headlines = chosen.isEmpty() ? findings.headlines() : chosen;
            WriteBatch writes = new WriteBatch();
            if (rows != null) {
                save(rows, findings, headlines, writes);
                rows.close();
            }
            if (writes.allSucceeded()) {
                // Windows cannot delete the partial file while someone has it open. It does no harm to leave it.
                partial.ifPresent(file -> file.toFile().delete());
            }
            writes.attempt(forCi::writeJUnit);
            print(sweep, findings, headlines);
            writes.reportFailures();
            outputs().forEach(file -> terminal.err().println("synclab: wrote " + file));
            return findings.passed() ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
        }
    }

    private List<Path> outputs() {
        return Stream.concat(Stream.ofNullable(csvFile), Stream.ofNullable(htmlFile))
                .toList();
    }

    /**
     * Checks the output files, and chooses the file that holds the rows while the sweep runs. It lies beside an output,
     * or in the temporary folder if every output is a pipe or a device. Empty if there are no outputs.
     */
    private Optional<Path> checkOutputs() throws IOException {
        junit.checkFile();
        junit.refuseToOverwrite(options.requiredSource(named));
        List<Path> files = new ArrayList<>(outputs());
        if (files.isEmpty()) {
            return Optional.empty();
        }
        files.forEach(WholeFile::check);
        Optional<Path> partial = files.stream()
                .filter(file -> Files.notExists(file) || Files.isRegularFile(file))
                .findFirst()
                .map(file -> file.resolveSibling(file.getFileName() + ".partial"));
        partial.ifPresent(files::add);
        Optional.ofNullable(junit.file).ifPresent(files::add);
        ScenarioOptions.refuseToOverwrite(options.requiredSource(named), files);
        return Optional.of(partial.isPresent() ? partial.get() : Files.createTempFile("synclab-", ".partial"));
    }

    private void save(PartialCsv rows, Findings findings, List<Measure> headlines, WriteBatch writes) {
        Path csv = csvFile;
        if (csv != null) {
            writes.attempt(() -> rows.copyTo(csv));
        }
        Path html = htmlFile;
        if (html != null) {
            String command = Objects.requireNonNull(spec).root().commandLine().getParseResult().originalArgs().stream()
                    .map(Shell::quote)
                    .collect(Collectors.joining(" ", "synclab ", ""));
            writes.attempt(() -> WholeFile.writeText(html, out -> Report.write(out, findings, headlines, command)));
        }
    }

    private void print(Sweep sweep, Findings findings, List<Measure> headlines) throws IOException {
        if (json) {
            terminal.err().println("synclab: " + findings.verdict());
            return;
        }
        if (outputs().isEmpty() || findings.points().size() <= MAX_TABLE_ROWS) {
            terminal.print(SweepTable.lines(sweep, findings, headlines));
        }
        terminal.print(List.of(findings.verdict()));
        terminal.out().flush();
    }
}
