package synclab.runner.internal.lessons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.Scenario;

/** The files of the built-in lessons. The browser edition has only those of the lessons that run on the stage. */
public final class LessonFiles {
    public static final String MANUAL = "docs/lessons.md";

    // These are kept, so that a browser can read a lesson in several short steps.
    private static final Map<String, CheckedTable> TABLES = new ConcurrentHashMap<>();
    private static final Map<String, Map<String, Scenario>> RUNS = new ConcurrentHashMap<>();

    private LessonFiles() {}

    /** The names of all the lessons, in teaching order. */
    public static List<String> names() {
        return read("index.txt")
                .orElseThrow()
                .lines()
                .filter(line -> !line.isBlank())
                .map(String::strip)
                .toList();
    }

    public static Optional<String> textOf(String name) {
        return read(name + ".toml");
    }

    /** A lesson's tables, none of which has been checked yet. */
    public static CheckedTable parse(String name) {
        String text = textOf(name).orElseThrow(() -> ErrorCode.LESSON_NOT_BUILT_IN.error(name));
        return TABLES.computeIfAbsent(name, unused -> CheckedTable.parse(name, text, MANUAL));
    }

    public static Map<String, Scenario> runsOf(String name) {
        return RUNS.computeIfAbsent(
                name, unused -> RunsReader.read(parse(name), scenario -> scenario, recording -> recording));
    }

    private static Optional<String> read(String file) {
        try (InputStream in = LessonFiles.class.getResourceAsStream("/synclab/lessons/" + file)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
