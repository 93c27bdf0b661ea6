package synclab.cli.internal.experiment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.ProgressBar;
import synclab.cli.internal.console.Prose;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.LabClassOptions;
import synclab.cli.internal.options.OutputFiles;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.exercises.Trial;
import synclab.exercises.grading.ReportText;
import synclab.runner.Check;
import synclab.runner.batch.Workers;
import synclab.runner.explore.Generator;
import synclab.runner.explore.Hunt;
import synclab.runner.explore.Judge;
import synclab.runner.explore.Shrinker;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.hunt.draw.ScenarioSeries;
import synclab.runner.internal.saving.SavedScenario;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.sweep.Numbers;

@Command(
        name = "explore",
        description = "Hunt through random networks and inputs for a failed check, then shrink it to a small scenario.",
        footer = "%nHere --seed picks the hunt, and --engine and --set hold for every scenario in it.%n%nExamples:%n"
                + "  synclab explore --scenarios 10000%n  synclab explore fault-arrival-order%n"
                + "  synclab explore --lab 3 --out small.toml")
public final class ExploreCommand implements Callable<Integer> {
    private static final int USUAL_SCENARIOS = 2000;

    /** Fewer, because a student's class runs in another process, and so each call to it is slow. */
    private static final int USUAL_LAB_SCENARIOS = 200;

    private static final List<Metric> EVENTS = List.of(
            Metric.PACKETS_LOST,
            Metric.RESENDS,
            Metric.RECONNECTS,
            Metric.STALL_TICKS,
            Metric.ROLLBACKS,
            Metric.CORRECTIONS,
            Metric.DEPARTURES);

    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "SCENARIO",
            description = "Keep this game, and vary only its network and inputs. By default the games are random too.")
    @Completes(Names.SCENARIOS)
    @Nullable
    String source;

    @Mixin
    ScenarioOptions options = new ScenarioOptions();

    @Mixin
    LabClassOptions lab = new LabClassOptions();

    @Mixin
    ThreadOptions threads = new ThreadOptions();

    @Option(
            names = "--scenarios",
            paramLabel = "N",
            description =
                    "How many to try. By default " + USUAL_SCENARIOS + ", or " + USUAL_LAB_SCENARIOS + " with --lab.")
    @Nullable
    Integer scenarios;

    @Option(names = "--as-is", description = "Do not hunt: check SCENARIO as it is, and shrink it if it fails.")
    boolean asIs;

    @Option(names = "--out", paramLabel = "FILE", description = "Save the shrunk scenario.")
    @Nullable
    Path outFile;

    public ExploreCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        source = asIs ? options.source(source).orElse(null) : source;
        checkFlags();
        Optional<Trial> opened = lab.open();
        if (lab.lab != null && opened.isEmpty()) {
            throw new BadInput("--lab " + lab.lab
                    + ": this lab has no class for explore to test. To try a scenario on the lab's engine, use \"synclab run"
                    + " FILE --lab " + lab.lab + "\". To explore it on SyncLab's own, leave out --lab.");
        }
        try (Trial trial = opened.orElse(null)) {
            Judge judge = trial == null ? Judge.BUILT_IN : new Judge(trial.refereedParts());
            List<Assignment> pins = asIs ? List.of() : options.assignmentsButSeed();
            Optional<Judge.Verdict> found = asIs ? judgeAsIs(judge) : hunt(judge, trial, pins);
            if (found.isPresent()) {
                terminal.print(Prose.lines(
                        "  ", ReportText.harmless(describe(found.get().failure().orElseThrow()))));
                terminal.out().flush();
                report(found.get(), Shrinker.shrink(judge, found.get(), pins));
            }
            return found.isEmpty() ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
        }
    }

    private void checkFlags() throws IOException {
        if (scenarios != null && scenarios < 1) {
            throw new BadInput("--scenarios " + scenarios + ": use at least 1.");
        }
        lab.checkGame(options);
        if (asIs && source == null) {
            throw new BadInput("--as-is checks one scenario. Name its file, or leave the flag out to hunt.");
        }
        if (outFile != null) {
            OutputFiles.requireEnding(outFile, ".toml");
            if (source != null) {
                ScenarioOptions.refuseToOverwrite(source, outFile);
            }
        }
    }

    private Scenario load(String name, List<Assignment> assignments) {
        return lab.scenario(name, assignments).orElseGet(() -> options.load(name, assignments));
    }

    private Optional<Judge.Verdict> judgeAsIs(Judge judge) throws IOException {
        Judge.Verdict verdict = judge.judge(load(Objects.requireNonNull(source), options.assignments()));
        boolean failed = verdict.failure().isPresent();
        terminal.print(List.of(
                failed
                        ? "FAIL  the scenario, as it is"
                        : "PASS  the scenario passes its checks, and keeps every invariant"));
        return failed ? Optional.of(verdict) : Optional.empty();
    }

    private Optional<Judge.Verdict> hunt(Judge judge, @Nullable Trial trial, List<Assignment> pins) throws IOException {
        List<Scenario> games =
                source != null ? List.of(load(source, List.of())) : trial == null ? List.of() : trial.scenarios();
        long seed = options.seedOr(1);
        int count = scenarios != null ? scenarios : trial == null ? USUAL_SCENARIOS : USUAL_LAB_SCENARIOS;
        Workers workers = threads.workers();
        Hunt hunt;
        try (ProgressBar bar = new ProgressBar(terminal)) {
            hunt = source == null && options.game.isGiven()
                    ? Hunt.run(
                            seriesOf(options.game.choice().orElseThrow(), seed, pins)::scenario,
                            count,
                            judge,
                            workers,
                            bar)
                    : Hunt.run(
                            new Generator(seed, games, pins),
                            count,
                            judge,
                            trial == null ? workers : new Workers(1),
                            bar);
        }
        if (hunt.found().isPresent()) {
            terminal.print(
                    List.of("FAIL  scenario " + Numbers.whole(hunt.passed() + 1) + " of the hunt (seed " + seed + ")"));
        } else {
            terminal.print(
                    List.of("PASS  " + Numbers.count(count, "scenario") + ", and no failure (seed " + seed + ")", ""));
            terminal.print(coverage(hunt));
        }
        return hunt.found();
    }

    private static ScenarioSeries seriesOf(GameChoice game, long seed, List<Assignment> pins) {
        return new ScenarioSeries(seed, List.of(), pins, List.of(game), false);
    }

    private static List<String> coverage(Hunt hunt) {
        List<List<String>> rows = new ArrayList<>();
        hunt.coverage()
                .forEach((key, counts) -> rows.add(List.of(
                        "",
                        key,
                        counts.entrySet().stream()
                                .map(count -> count.getKey() + " " + Numbers.whole(count.getValue()))
                                .collect(Collectors.joining(", ")))));
        EVENTS.stream()
                .filter(metric -> hunt.total(metric) > 0)
                .forEach(metric -> rows.add(List.of("", metric.key(), Numbers.whole(hunt.total(metric)))));
        return Columns.align(rows);
    }

    private void report(Judge.Verdict found, Shrinker.Shrunk shrunk) throws IOException {
        terminal.print(List.of(
                "",
                "Shrunk from " + size(found.scenario()) + " to " + size(shrunk.scenario()) + ", in "
                        + Numbers.count(shrunk.runs(), "run") + (shrunk.complete() ? ":" : ", before time ran out:"),
                ""));
        terminal.print(shrunk.toToml().lines().toList());
        if (outFile == null) {
            terminal.print(List.of("", "# To save this, add --out small.toml"));
            return;
        }
        for (Path recording : SavedScenario.write(outFile, shrunk.scenario(), shrunk.toToml())) {
            terminal.print(List.of("# Keep it with " + recording));
        }
        String rest = Shell.quote(outFile.toString()) + options.game.flags() + lab.flags();
        terminal.print(List.of(
                "",
                "# To watch it:       " + Shell.launcher() + " gui " + rest,
                "# To check it again: " + Shell.launcher() + " explore --as-is " + rest));
    }

    private static String size(Scenario scenario) {
        return scenario.toToml()
                        .lines()
                        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                        .count() + " lines and " + Numbers.count(scenario.get(Settings.TICKS), "tick");
    }

    private static String describe(Check failure) {
        return failure.name() + ": " + failure.detail();
    }
}
