package synclab.cli.internal.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.JUnitOption;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.cli.internal.report.ComparisonTable;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.json.ResultJson;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

@Command(name = "compare", description = "Run every engine on the same inputs and network, as one table.")
public final class CompareCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "SCENARIO", arity = "0..1", description = ScenarioOptions.SCENARIO_HELP)
    @Completes(Names.SCENARIOS)
    @Nullable
    String named;

    @Mixin
    ScenarioOptions options = new ScenarioOptions();

    @Mixin
    ReportOptions report = new ReportOptions();

    @Mixin
    JUnitOption junit = new JUnitOption();

    public CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    public static List<Scenario> onEveryEngine(Scenario scenario) {
        return Engine.syncing().stream()
                .map(engine -> scenario.with(Settings.ENGINE, engine))
                .toList();
    }

    @Override
    public Integer call() throws IOException {
        String source = options.requiredSource(named);
        Scenario scenario = junit.reportingMistakes(source, () -> options.load(source));
        junit.checkFile();
        junit.refuseToOverwrite(source);
        if (scenario.get(Settings.ENGINE) == Engine.ECHO) {
            terminal.err()
                    .println("synclab: echo is not a game, so compare runs the other engines on its network. To compare"
                            + " transports, use \"run\" with --set network.transport=udp, tcp or kcp.");
        } else if (options.engine != null) {
            terminal.err().println("synclab: compare runs every engine, whatever --engine says; \"run\" runs one.");
        }
        List<Result> results = new ArrayList<>();
        for (Scenario each : junit.reportingMistakes(source, () -> onEveryEngine(scenario))) {
            results.add(report.run(each, Parts.STANDARD, terminal, null));
        }
        junit.writeResults(results);
        if (report.json) {
            ResultJson.write(terminal.out(), results);
        } else {
            terminal.print(ComparisonTable.lines(results));
        }
        return ExitCode.of(results);
    }
}
