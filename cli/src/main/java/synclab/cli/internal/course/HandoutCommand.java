package synclab.cli.internal.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.CourseOptions;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.internal.handout.HandoutZip;
import synclab.exercises.internal.labkit.LabInternals;

@Command(name = "handout", description = "Build the zip for students: a workspace with SyncLab in it, and no answers.")
final class HandoutCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    CourseOptions course = new CourseOptions();

    @Option(names = "--out", paramLabel = "FILE", description = "By default, synclab-labs.zip.")
    Path out = Path.of("synclab-labs.zip");

    @Option(
            names = "--javafx",
            paramLabel = "DIR",
            description = "JavaFX for other platforms, from exercises/fetch-javafx.")
    @Nullable
    Path javaFx;

    HandoutCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        OutputFiles.requireEnding(out, ".zip");
        List<String> platforms = HandoutZip.write(out, course.chosen(), Optional.ofNullable(javaFx));
        terminal.print(List.of(
                "Wrote " + out + ", with " + course.describe()
                        + ". Checking works wherever there is a JDK 17 or later.",
                "The window opens on: " + String.join(", ", platforms)
                        + (javaFx == null ? ". For other platforms, add --javafx." : "."),
                "It holds no solutions and no engine source. But a public copy of SyncLab's repository shows both."));
        if (course.labs().stream().anyMatch(LabInternals::isPersonal)) {
            terminal.print(List.of(
                    "Tell students which id to give to \"synclab lab init --student ID\", for their personal labs."));
        }
        return ExitCode.PASSED;
    }
}
