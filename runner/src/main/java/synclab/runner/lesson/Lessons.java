package synclab.runner.lesson;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.lessons.LessonFiles;
import synclab.runner.internal.lessons.RunsReader;
import synclab.runner.internal.recorded.RecordingFolder;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenarios;

/** Where lessons come from: files, and the built-in ones. Each method throws {@link BadInput}. */
public final class Lessons {
    private Lessons() {}

    /** The names of the built-in lessons, in teaching order. */
    public static List<String> builtInNames() {
        return LessonFiles.names();
    }

    public static Lesson builtIn(String name) {
        return LessonReader.read(name, LessonFiles.parse(name), () -> LessonFiles.runsOf(name));
    }

    /** Reads a lesson file. A scenario file or a recording that the lesson names is looked for in the same folder. */
    public static Lesson read(Path file) {
        CheckedTable top = CheckedTable.parse(file.toString(), Scenarios.textOf(file), LessonFiles.MANUAL);
        return LessonReader.read(
                String.valueOf(file.getFileName()).replaceFirst("(?i)\\.toml$", ""),
                top,
                () -> RunsReader.read(
                        top,
                        scenario -> scenario.toLowerCase(Locale.ROOT).endsWith(".toml")
                                ? file.resolveSibling(scenario).toString()
                                : scenario,
                        recording -> RecordingFolder.resolve(file, recording).toString()));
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
}
