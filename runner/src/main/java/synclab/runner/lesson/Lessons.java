package synclab.runner.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.recorded.RecordingFolder;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenarios;

/** Where lessons come from: files, and the built-in ones. Each method throws {@link BadInput}. */
public final class Lessons {
    private static final String MANUAL = "docs/lessons.md";
    private static final String FOLDER = "synclab/lessons/";

    private Lessons() {}

    /** The names of the built-in lessons, in teaching order. */
    public static List<String> builtInNames() {
        return resource(FOLDER + "index.txt")
                .orElseThrow()
                .lines()
                .filter(line -> !line.isBlank())
                .map(String::strip)
                .toList();
    }

    public static Lesson builtIn(String name) {
        String text = resource(FOLDER + name + ".toml").orElseThrow(() -> ErrorCode.LESSON_NOT_BUILT_IN.error(name));
        return LessonReader.read(
                name, CheckedTable.parse(name, text, MANUAL), scenario -> scenario, recording -> recording);
    }

    /** Reads a lesson file. A scenario file or a recording that the lesson names is looked for in the same folder. */
    public static Lesson read(Path file) {
        return LessonReader.read(
                String.valueOf(file.getFileName()).replaceFirst("(?i)\\.toml$", ""),
                CheckedTable.parse(file.toString(), Scenarios.textOf(file), MANUAL),
                scenario -> scenario.toLowerCase(Locale.ROOT).endsWith(".toml")
                        ? file.resolveSibling(scenario).toString()
                        : scenario,
                recording -> RecordingFolder.resolve(file, recording).toString());
    }

    /** Reads the file of that name, or else the built-in lesson. */
    public static Lesson load(String fileOrName) {
        if (new File(fileOrName).isFile()) {
            return read(Path.of(fileOrName));
        }
        String name = fileOrName.toLowerCase(Locale.ROOT);
        if (!builtInNames().contains(name)) {
            throw ErrorCode.NO_SUCH_LESSON.error(fileOrName);
        }
        return builtIn(name);
    }

    static Optional<String> resource(String path) {
        try (InputStream in = Lessons.class.getResourceAsStream("/" + path)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
