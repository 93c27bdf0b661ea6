package synclab.cli.internal.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.console.TickProgress;
import synclab.cli.internal.options.JUnitOption;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.cli.internal.report.Figures;
import synclab.core.internal.engine.GameFault;
import synclab.runner.Check;
import synclab.runner.JUnitXml;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.json.ResultArray;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.sweep.Numbers;

/** {@code run} with several scenarios. One that is wrong, or fails, does not stop the others. */
final class ManyRuns {
    private final Terminal terminal;
    private final ScenarioOptions options;
    private final JUnitOption junit;
    private final Parts parts;
    private final List<JUnitXml.Suite> suites = new ArrayList<>();

    /** Takes the place of the lines under --json. */
    private @Nullable ResultArray json;

    private int passed;
    private int failed;
    private int worstCode = ExitCode.PASSED;

    ManyRuns(Terminal terminal, ScenarioOptions options, JUnitOption junit, Parts parts) {
        this.terminal = terminal;
        this.options = options;
        this.junit = junit;
        this.parts = parts;
    }

    /** Returns the worst exit code. */
    int run(List<String> arguments, boolean asJson) throws IOException {
        junit.checkFile();
        // A flag that cannot be read is one mistake, and not one in each file.
        junit.reportingMistakes("flags", options::assignments);
        junit.reportingMistakes("flags", options.game::choice);
        try (ResultArray array = asJson ? new ResultArray(terminal.out()) : null) {
            json = array;
            for (String source : sourcesOf(arguments)) {
                runOne(source);
                terminal.out().flush();
            }
        }
        junit.write(suites);
        int errors = suites.size() - passed - failed;
        print("");
        print(Numbers.count(suites.size(), "scenario") + ": " + passed + " passed, " + failed + " failed"
                + (errors == 0 ? "." : ", " + errors + " could not be run."));
        return worstCode;
    }

    private Set<String> sourcesOf(List<String> arguments) throws IOException {
        Set<String> sources = new LinkedHashSet<>();
        for (String argument : arguments) {
            try {
                sources.addAll(ScenarioSources.of(argument));
            } catch (BadInput mistake) {
                refuse(argument, mistake);
            }
        }
        for (String source : sources) {
            junit.refuseToOverwrite(source);
        }
        return sources;
    }

    private void runOne(String source) throws IOException {
        Result result;
        try {
            Scenario scenario = options.load(source);
            result = TickProgress.run(scenario, new Simulation(scenario, parts, null), terminal);
        } catch (BadInput mistake) {
            refuse(source, mistake);
            return;
        } catch (GameFault fault) {
            addError(source, new Check("ran", false, String.valueOf(fault.getMessage())), ExitCode.CHECK_FAILED);
            return;
        } catch (RuntimeException fault) {
            addError(source, new Check("ran", false, "a fault in SyncLab itself: " + fault), ExitCode.FAULT);
            fault.printStackTrace(terminal.err());
            return;
        }
        add(source, result);
    }

    private void add(String source, Result result) throws IOException {
        // Scenarios often share a name, such as "untitled", so the report tells them apart by their files.
        suites.add(JUnitOption.suiteOf(source.replaceFirst("(?i)\\.toml$", ""), result));
        passed += result.passed() ? 1 : 0;
        failed += result.passed() ? 0 : 1;
        worstCode = Math.max(worstCode, ExitCode.of(List.of(result)));
        if (json != null) {
            json.addRun(source, result);
        }
        List<Check> failures =
                result.checks().stream().filter(check -> !check.passed()).toList();
        print(Figures.verdict(result.passed()) + "   " + source + " ("
                + result.engine().key() + ")" + (failures.isEmpty() ? "" : "  " + describe(failures)));
    }

    private static String describe(List<Check> failures) {
        Check first = failures.get(0);
        return first.name() + ": " + first.detail()
                + (failures.size() == 1 ? "" : " (and " + (failures.size() - 1) + " more)");
    }

    private void refuse(String source, BadInput mistake) throws IOException {
        addError(source, JUnitOption.checkOf(mistake), ExitCode.BAD_INPUT);
    }

    private void addError(String source, Check why, int code) throws IOException {
        suites.add(new JUnitXml.Suite(source, List.of(why)));
        worstCode = Math.max(worstCode, code);
        String message = why.detail().startsWith(source) ? why.detail() : source + ": " + why.detail();
        if (json != null) {
            json.addError(source, why);
            terminal.err().println("synclab: " + message);
        }
        print("ERROR  " + message);
    }

    private void print(String line) throws IOException {
        if (json == null) {
            terminal.print(List.of(line));
        }
    }
}
