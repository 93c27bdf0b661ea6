package synclab.cli.internal.options;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import synclab.cli.internal.options.Completes.Names;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedScenario;

/** The flags that change a scenario, shared by every command that takes one. */
public final class ScenarioOptions {
    public static final String SCENARIO_HELP =
            "A scenario file, a name from \"synclab list\", or a link in quotes. With --game, by default that game's own.";

    @Option(names = "--engine", paramLabel = "NAME", description = "lockstep, statesync, rollback or echo.")
    @Completes(Names.ENGINES)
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
    @Completes(Names.SETTINGS)
    List<String> settings = new ArrayList<>();

    @Mixin
    public GameOption game = new GameOption();

    /** The scenario that was named, or else the one that comes with {@code --game}. */
    public Optional<String> source(@Nullable String named) {
        return Optional.ofNullable(named).or(game::scenario);
    }

    /** The same, for a command that has no scenario of its own to fall back on. */
    public String requiredSource(@Nullable String named) {
        return source(named)
                .orElseThrow(
                        () -> new BadInput(
                                "Missing required parameter: 'SCENARIO'. Name a file, a scenario from \"synclab list\", or a game with --game."));
    }

    /** The link that an argument holds. A file wins, even if its name has a {@code #}. */
    public static Optional<Link> linkIn(@Nullable String argument) {
        return Optional.ofNullable(argument)
                .filter(text -> Link.resembles(text) && !new File(text).exists())
                .map(Link::pasted);
    }

    /** A link's scenario, playing the game of {@code --game} if there is one. The other flags are not applied. */
    public Scenario linkedScenario(Link link, Optional<GameChoice> chosen) {
        link.otherScreen().ifPresent(field -> {
            throw ErrorCode.LINK_NOT_A_SCENARIO.errorAt(Link.PLACE, "#" + field.key());
        });
        // A site that was made for a user's game opens on that game's own scenario, which its links do not name.
        Supplier<Scenario> unnamed = () -> game.folder().isPresent()
                ? ScenarioInternals.get()
                        .loader(game.scenario().orElseThrow(), chosen.orElseThrow())
                        .apply(List.of())
                : Scenarios.builtIn(Scenarios.defaultName());
        Scenario linked = LinkedScenario.of(link, unnamed, chosen.filter(own -> !own.isBuiltIn()));
        return chosen.filter(
                        other -> !other.name().equals(Games.choiceOf(linked).name()))
                .map(other -> ScenarioInternals.get().withGame(linked, other))
                .orElse(linked);
    }

    /** Whether any of these flags was given. */
    public boolean changesAnything() {
        return game.isGiven() || !assignments().isEmpty();
    }

    public Scenario load(String fileOrName) {
        return load(fileOrName, assignments());
    }

    /** With {@code --game}, but with these assignments in place of the other flags. */
    public Scenario load(String fileOrName, List<Assignment> assignments) {
        return gameLoader(fileOrName).apply(assignments);
    }

    private Function<List<Assignment>, Scenario> gameLoader(String fileOrName) {
        Optional<Link> link = linkIn(fileOrName);
        if (link.isPresent()) {
            return linkedScenario(link.get(), game.choice())::with;
        }
        return game.isGiven()
                ? ScenarioInternals.get().loader(fileOrName, game.choice().orElseThrow())
                : Scenarios.loader(fileOrName);
    }

    /** Reads the file once. The function then makes its scenario with these flags and any further assignments. */
    public Function<List<Assignment>, Scenario> loader(String fileOrName) {
        Function<List<Assignment>, Scenario> loader = gameLoader(fileOrName);
        List<Assignment> given = assignments();
        return more -> loader.apply(Stream.concat(given.stream(), more.stream()).toList());
    }

    public List<Assignment> assignments() {
        return Stream.concat(assignmentsButSeed().stream(), seedAssignment().stream())
                .toList();
    }

    /** For {@code explore}, where --seed picks the whole hunt and is no scenario's seed. */
    public List<Assignment> assignmentsButSeed() {
        List<Assignment> assignments = new ArrayList<>();
        settings.forEach(setting -> assignments.add(Assignment.ofSet(setting)));
        if (engine != null) {
            assignments.add(new Assignment("--engine", Settings.ENGINE.key(), engine));
        }
        return assignments;
    }

    /** Reads --seed as a scenario would, so that it takes the same numbers and gives the same errors. */
    public long seedOr(long usual) {
        return seed == null ? usual : Scenarios.parse("", "", seedAssignment()).get(Settings.SEED);
    }

    private List<Assignment> seedAssignment() {
        return seed == null ? List.of() : List.of(new Assignment("--seed", Settings.SEED.key(), seed));
    }

    /** Guards against naming the scenario's own file as an output, or one file as two outputs. */
    public static void refuseToOverwrite(String fileOrName, List<Path> outputs) throws IOException {
        Set<Path> named = new HashSet<>();
        for (Path file : outputs) {
            refuseToOverwrite(fileOrName, file);
            if (!named.add(file.toAbsolutePath().normalize())) {
                throw new BadInput(file + ": two outputs would overwrite each other. Give each a file of its own.");
            }
        }
    }

    /** Guards against naming a ping log or a capacity trace that the scenario was read with as an output. */
    public static void refuseToOverwriteRecordings(Scenario scenario, List<Path> outputs) throws IOException {
        for (Path recording : ScenarioInternals.get().recordingFilesOf(scenario)) {
            for (Path output : outputs) {
                if (Files.exists(output) && Files.isSameFile(recording, output)) {
                    throw new BadInput(
                            output + ": this is a recording that the run uses, and would be lost. Name another file.");
                }
            }
        }
    }

    /** Guards against naming the scenario's own file as an output. */
    public static void refuseToOverwrite(String fileOrName, Path output) throws IOException {
        // On Windows, a link cannot even be made into a Path.
        File source = new File(fileOrName);
        if (source.exists() && Files.exists(output) && Files.isSameFile(source.toPath(), output)) {
            throw new BadInput(output + ": this is the scenario itself, and would be lost. Name another file.");
        }
    }
}
