package synclab.runner.internal.lessons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.toml.CheckedTable;

/** The files of the built-in lessons. The browser edition has only those of the lessons that run on the stage. */
public final class LessonFiles {
    public static final String MANUAL = "docs/lessons.md";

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
        return CheckedTable.parse(
                name, textOf(name).orElseThrow(() -> ErrorCode.LESSON_NOT_BUILT_IN.error(name)), MANUAL);
    }

    private static Optional<String> read(String file) {
        try (InputStream in = LessonFiles.class.getResourceAsStream("/synclab/lessons/" + file)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
