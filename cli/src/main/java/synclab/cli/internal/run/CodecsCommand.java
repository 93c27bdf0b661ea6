package synclab.cli.internal.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.runner.CodecSizes;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

@Command(
        name = "codecs",
        description = "Compare the codecs' sizes on one scenario's messages, and on a sample message.")
public final class CodecsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "SCENARIO", arity = "0..1", description = ScenarioOptions.SCENARIO_HELP)
    @Completes(Names.SCENARIOS)
    @Nullable
    String source;

    @Mixin
    ScenarioOptions options = new ScenarioOptions();

    public CodecsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Scenario scenario = options.load(options.source(source).orElseGet(Scenarios::defaultName));
        CodecSizes traffic = CodecSizes.of(scenario);
        print(
                scenario.get(Settings.NAME) + " ("
                        + scenario.get(Settings.ENGINE).key() + "): " + traffic.messages()
                        + " messages, without packet headers",
                traffic);
        terminal.print(List.of(""));
        print("One sample message: type 1, x 1.5, y 2.3, hp 100, name \"player1\"", CodecSizes.ofSample());
        return ExitCode.PASSED;
    }

    private void print(String title, CodecSizes table) throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("", "codec", "bytes", "deflated")));
        table.sizes()
                .forEach(size -> rows.add(
                        List.of("", size.codec(), Long.toString(size.bytes()), Long.toString(size.deflatedBytes()))));
        terminal.print(List.of(title, ""));
        terminal.print(Columns.align(rows));
    }
}
