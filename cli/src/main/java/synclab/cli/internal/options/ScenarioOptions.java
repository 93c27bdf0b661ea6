package synclab.cli.internal.options;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** The flags that change a scenario, shared by every command that takes one. */
public final class ScenarioOptions {
    public static final String SCENARIO_HELP = "A scenario file, or a name from \"synclab list\".";

    @Option(names = "--engine", paramLabel = "NAME", description = "lockstep, statesync, rollback or echo.")
    public @Nullable String engine;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Another draw of the network's luck, the bots and the coins.")
    @Nullable
    String seed;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change one setting, like network.latency_ms=600. Repeatable.")
    List<String> settings = new ArrayList<>();

    public Scenario load(String fileOrName) {
        return Scenarios.load(fileOrName, assignments());
    }

    /** Makes the scenario with these flags and then some more assignments, as often as is needed. */
    public Function<List<Assignment>, Scenario> loader(String fileOrName) {
        Function<List<Assignment>, Scenario> loader = Scenarios.loader(fileOrName);
        List<Assignment> given = assignments();
        return more -> loader.apply(Stream.concat(given.stream(), more.stream()).toList());
    }

    public List<Assignment> assignments() {
        List<Assignment> assignments = new ArrayList<>();
        settings.forEach(setting -> assignments.add(Assignment.ofSet(setting)));
        if (engine != null) {
            assignments.add(new Assignment("--engine", Settings.ENGINE.key(), engine));
        }
        if (seed != null) {
            assignments.add(new Assignment("--seed", Settings.SEED.key(), seed));
        }
        return assignments;
    }

    /** For a command whose seed is not one scenario's. */
    public List<Assignment> assignmentsButSeed() {
        return assignments().stream()
                .filter(assignment -> !assignment.flag().equals("--seed"))
                .toList();
    }

    public long seedOr(long usual) {
        return seed == null
                ? usual
                : Scenarios.parse("", "", List.of(new Assignment("--seed", Settings.SEED.key(), seed)))
                        .get(Settings.SEED);
    }

    /** As for one output, and they must all differ. */
    public static void refuseToOverwrite(String fileOrName, List<Path> outputs) throws IOException {
        Set<Path> named = new HashSet<>();
        for (Path file : outputs) {
            refuseToOverwrite(fileOrName, file);
            if (!named.add(file.toAbsolutePath().normalize())) {
                throw new BadInput(file + ": two outputs would overwrite each other. Give each a file of its own.");
            }
        }
    }

    /** Guards against naming the scenario's own file as an output. */
    public static void refuseToOverwrite(String fileOrName, Path output) throws IOException {
        Path source = Path.of(fileOrName);
        if (Files.exists(source) && Files.exists(output) && Files.isSameFile(source, output)) {
            throw new BadInput(output + ": this is the scenario itself, and would be lost. Name another file.");
        }
    }
}
