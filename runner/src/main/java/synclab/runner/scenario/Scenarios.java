package synclab.runner.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tomlj.TomlTable;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.recorded.RecordingFolder;
import synclab.runner.internal.toml.TomlFile;
import synclab.runner.internal.toml.TomlSyntax;

/** Where scenarios come from: files, and the built-in ones. Each method throws {@link BadInput}. */
public final class Scenarios {
    private Scenarios() {}

    /** The names of the built-in scenarios, in teaching order. */
    public static List<String> builtInNames() {
        return builtInsByTopic().values().stream().flatMap(List::stream).toList();
    }

    /** The same names by topic. In {@code index.txt}, a line {@code [name]} starts a topic. */
    public static Map<String, List<String>> builtInsByTopic() {
        Map<String, List<String>> topics = new LinkedHashMap<>();
        List<String> names = new ArrayList<>();
        for (String line : resource("index.txt").lines().toList()) {
            if (line.startsWith("[")) {
                names = topics.computeIfAbsent(line.substring(1, line.length() - 1), topic -> new ArrayList<>());
            } else {
                names.add(line);
            }
        }
        return topics;
    }

    /** The scenario that the dashboard opens with. */
    public static String defaultName() {
        return builtInNames().get(0);
    }

    public static Scenario builtIn(String name) {
        return new Scenario(builtInDraft(name));
    }

    public static Scenario read(Path file) {
        return new Scenario(fileDraft(file));
    }

    /** Reads text that is already in memory. {@code source} names it in messages. The text may hold recordings, as
     * {@link Scenario#toToml} writes them, but only an assignment may name a recording's file. */
    public static Scenario parse(String source, String toml, List<Assignment> assignments) {
        return finish(ScenarioReader.read(source, toml, RecordingFolder.refusing()), assignments);
    }

    /** Reads the file of that name, or else the built-in scenario, and applies the assignments in order. */
    public static Scenario load(String fileOrName, List<Assignment> assignments) {
        return finish(draftOf(fileOrName), assignments);
    }

    /** Reads the file once, and gives a thread-safe function that does the rest of {@link #load}. */
    public static Function<List<Assignment>, Scenario> loader(String fileOrName) {
        return loaderOf(draftOf(fileOrName));
    }

    static Function<List<Assignment>, Scenario> loaderOf(ScenarioDraft draft) {
        RecordingFolder recordings = RecordingFolder.working();
        return assignments -> finish(draft.copy(), assignments, recordings);
    }

    static ScenarioDraft draftOf(String fileOrName) {
        Path file = pathOf(fileOrName);
        if (!Files.isRegularFile(file) && builtInNames().contains(Words.fold(fileOrName))) {
            return builtInDraft(Words.fold(fileOrName));
        }
        if (fileOrName.isBlank() || Files.notExists(file)) {
            throw ErrorCode.NO_SUCH_SCENARIO.error(fileOrName, Words.nearest(fileOrName, builtInNames()));
        }
        return fileDraft(file);
    }

    /** The text of any TOML file, in UTF-8 or UTF-16 and with any line endings. */
    public static String textOf(Path file) {
        return TomlFile.read(file);
    }

    /** Parses any TOML, as leniently as a scenario and with the same errors. */
    public static TomlTable toml(String source, String text) {
        return TomlSyntax.parse(Place.of(source), text).toml();
    }

    private static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw ErrorCode.BAD_FILE_NAME.errorAt(Place.of(name), e.getReason());
        }
    }

    static Scenario finish(ScenarioDraft draft, List<Assignment> assignments) {
        return finish(draft, assignments, RecordingFolder.working());
    }

    private static Scenario finish(ScenarioDraft draft, List<Assignment> assignments, RecordingFolder recordings) {
        GameChoice game = draft.settings.get(Settings.GAME);
        // Changing one player turns the bots into listed players, so their number and kind must be known by then.
        List<String> first = List.of(Settings.BOTS.key(), Settings.BOTS_PLAY.key());
        assignments.stream()
                .sorted(Comparator.comparing(assignment -> !first.contains(Words.fold(assignment.path()))))
                .forEach(assignment -> assignment.applyTo(draft, recordings));
        // An assignment holds only a name, so one that names the loaded game again must not take its code away.
        if (game.code().isPresent() && draft.settings.get(Settings.GAME).name().equals(game.name())) {
            draft.settings = draft.settings.with(Settings.GAME, game, draft.settings.originOf(Settings.GAME));
        }
        draft.recordingFiles = Stream.concat(draft.recordingFiles.stream(), recordings.filesRead().stream())
                .distinct()
                .toList();
        return new Scenario(draft);
    }

    private static ScenarioDraft fileDraft(Path file) {
        return ScenarioReader.read(file.toString(), TomlFile.read(file), RecordingFolder.beside(file));
    }

    private static ScenarioDraft builtInDraft(String name) {
        return ScenarioReader.read(name, resource(name + ".toml"), RecordingFolder.builtIn(Scenarios::resource));
    }

    private static String resource(String name) {
        try (InputStream in = Scenarios.class.getResourceAsStream("/synclab/scenarios/" + name)) {
            if (in == null) {
                throw ErrorCode.SCENARIO_NOT_BUILT_IN.error(name);
            }
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
