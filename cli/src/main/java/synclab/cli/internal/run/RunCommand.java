package synclab.cli.internal.run;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.JUnitOption;
import synclab.cli.internal.options.LabClassOptions;
import synclab.cli.internal.options.LabEngine;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.cli.internal.report.RunSummary;
import synclab.runner.Parts;
import synclab.runner.Pcap;
import synclab.runner.Result;
import synclab.runner.TraceEvent;
import synclab.runner.TraceWriter;
import synclab.runner.WholeFile;
import synclab.runner.json.ResultJson;
import synclab.runner.json.TraceJson;
import synclab.runner.replay.ReplayWriter;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;

@Command(name = "run", description = "Run scenarios headless, and exit with the worst verdict.")
public final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "SCENARIO",
            arity = "0..*",
            description = ScenarioOptions.SCENARIO_HELP + " Or several, or a folder of files.")
    @Completes(Names.SCENARIOS)
    List<String> sources = new ArrayList<>();

    @Mixin
    ScenarioOptions options = new ScenarioOptions();

    @Mixin
    LabClassOptions labClass = new LabClassOptions();

    @Mixin
    ReportOptions report = new ReportOptions();

    @Mixin
    JUnitOption junit = new JUnitOption();

    @Option(names = "--trace", paramLabel = "FILE", description = "Write every event to this file, as JSON Lines.")
    @Nullable
    Path traceFile;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Save the game as inputs and hashes, for \"synclab replay\".")
    @Nullable
    Path replayFile;

    @Option(names = "--pcap", paramLabel = "FILE", description = "Write every packet to this file, for Wireshark.")
    @Nullable
    Path pcapFile;

    public RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The command with these scenarios and no flag. */
    public RunCommand(Terminal terminal, List<String> sources) {
        this(terminal);
        this.sources.addAll(sources);
    }

    @Override
    public Integer call() throws IOException {
        labClass.checkGame(options);
        if (labClass.lab != null && pcapFile != null) {
            throw new BadInput("--pcap records SyncLab's own engines. Leave out --pcap or --lab.");
        }
        try (LabEngine engine = labClass.engine()) {
            return runOn(engine);
        }
    }

    private int runOn(LabEngine engine) throws IOException {
        List<String> files = sources.stream().map(labClass::locate).toList();
        String named = files.isEmpty() ? null : files.get(0);
        // With no scenario named, --lab runs the lab's own.
        String source = named == null && labClass.lab != null ? "lab " + labClass.lab : options.requiredSource(named);
        if (files.size() > 1 || ScenarioSources.isFolder(source)) {
            refuseFlagsOfOneRun();
            return new ManyRuns(terminal, options, junit, engine.refereedParts()).run(files, report.json);
        }
        Scenario scenario = junit.reportingMistakes(
                source, () -> labClass.scenario(named, options.assignments()).orElseGet(() -> options.load(source)));
        Result result = run(scenario, engine.refereedParts(), outputs(source, scenario), null);
        junit.writeResults(List.of(result));
        if (report.json) {
            ResultJson.write(terminal.out(), result);
        } else {
            terminal.print(RunSummary.lines(result));
        }
        return ExitCode.of(List.of(result));
    }

    private void refuseFlagsOfOneRun() {
        if (traceFile != null || replayFile != null || pcapFile != null || report.verbose) {
            throw new BadInput("--trace, --replay, --pcap and --verbose each follow one run. Name one scenario file.");
        }
    }

    private List<TraceOutput> outputs(String source, Scenario scenario) throws IOException {
        List<TraceOutput> outputs = new ArrayList<>();
        if (traceFile != null) {
            outputs.add(new TraceOutput(traceFile, TraceJson::new));
        }
        if (replayFile != null) {
            outputs.add(new TraceOutput(replayFile, out -> new ReplayWriter(scenario, out)));
        }
        junit.checkFile();
        List<Path> files = Stream.concat(
                        outputs.stream().map(TraceOutput::file),
                        Stream.of(pcapFile, junit.file).filter(Objects::nonNull))
                .toList();
        ScenarioOptions.refuseToOverwrite(source, files);
        ScenarioOptions.refuseToOverwriteRecordings(scenario, files);
        return outputs;
    }

    /**
     * Opens one output in each level of recursion, and runs the scenario once all are open. A file is replaced only
     * when its level returns, so a run that throws leaves every file as it was.
     */
    private Result run(Scenario scenario, Parts parts, List<TraceOutput> outputs, @Nullable Consumer<TraceEvent> trace)
            throws IOException {
        if (outputs.isEmpty()) {
            if (pcapFile != null) {
                WholeFile.write(pcapFile, out -> Pcap.write(scenario, out));
            }
            return report.run(scenario, parts, terminal, trace);
        }
        List<Result> result = new ArrayList<>();
        WholeFile.writeText(outputs.get(0).file(), out -> {
            TraceWriter writer = outputs.get(0).factory().open(out);
            result.add(run(
                    scenario,
                    parts,
                    outputs.subList(1, outputs.size()),
                    trace == null ? writer : trace.andThen(writer)));
            writer.finish();
        });
        return result.get(0);
    }

    private record TraceOutput(Path file, WriterFactory factory) {}

    private interface WriterFactory {
        TraceWriter open(Writer out) throws IOException;
    }
}
