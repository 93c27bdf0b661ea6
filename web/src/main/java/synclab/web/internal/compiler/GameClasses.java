package synclab.web.internal.compiler;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import synclab.core.game.Playable;
import synclab.core.internal.engine.GameFault;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.web.internal.owngame.OpeningRuns;
import synclab.web.internal.owngame.OwnGamePage;

/** Gets a user's game ready for the script: it compiles the game, tries it in Java, and adds a main class. */
final class GameClasses {
    private GameClasses() {}

    /** Class files by binary name. Throws {@link BadInput} if the game does not load, or fails in its scenario. */
    static SortedMap<String, byte[]> of(Path folder) {
        GameCode code = new GameFolder(folder).compile();
        GameChoice game = code.load();
        Path file = folder.resolve(GameFolder.SCENARIO);
        Scenario scenario =
                ScenarioInternals.get().loader(file.toString(), game).apply(List.of());
        String toml = scenario.toToml();
        OpeningRuns runs = new OpeningRuns(OwnGamePage.scenarioOf(toml, game));
        try {
            while (!runs.isOver()) {
                runs.step();
            }
        } catch (GameFault fault) {
            throw new BadInput(file + ": in this scenario, " + fault.getMessage());
        }
        SortedMap<String, byte[]> classes = code.budgetedClasses();
        classes.put(
                GameMain.NAME,
                GameMain.of(code.mainClass(), List.of(game.name(), toml, placesIn(code), runs.digests())));
        return classes;
    }

    /** In the form that {@link OwnGamePage#start} takes. */
    private static String placesIn(GameCode code) {
        Stream<String> methods = Stream.<Class<?>>of(Playable.WithBot.class, Playable.WithAimedShots.class)
                .flatMap(contract -> Stream.of(contract.getMethods()))
                .map(Method::getName);
        return Stream.concat(Stream.of(""), methods)
                .distinct()
                .sorted()
                .map(method -> method + " " + ErrorMessage.withoutControlCharacters(code.placeOf(method)))
                .collect(joining("\n"));
    }
}
