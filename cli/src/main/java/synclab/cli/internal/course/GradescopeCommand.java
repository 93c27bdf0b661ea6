package synclab.cli.internal.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.CaseSeedOption;
import synclab.cli.internal.options.CourseOptions;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.internal.gradescope.AutograderZip;

@Command(name = "gradescope", description = "Build the autograder zip to upload to Gradescope.")
final class GradescopeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    CourseOptions course = new CourseOptions();

    @Mixin
    CaseSeedOption cases = new CaseSeedOption();

    @Option(names = "--out", paramLabel = "FILE", description = "By default, autograder.zip.")
    Path out = Path.of("autograder.zip");

    GradescopeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        OutputFiles.requireEnding(out, ".zip");
        AutograderZip.write(out, course.chosen(), cases.seedsIn(course.whole()));
        terminal.print(List.of("Wrote " + out + ", for " + course.describe()
                + ". Upload it under \"Configure Autograder\", and set the autograder's points to "
                + course.chosen().points() + "."));
        if (course.whole().secret().isPresent()) {
            terminal.print(
                    List.of(
                            "Keep it private. It holds the seeds that your secret gives these labs, and submitted code could read them there."));
        }
        return ExitCode.PASSED;
    }
}
