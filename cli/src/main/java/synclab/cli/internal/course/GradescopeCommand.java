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
import synclab.cli.internal.options.LabsOption;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.course.Gradescope;
import synclab.exercises.labs.Lab;

@Command(name = "gradescope", description = "Build the autograder zip to upload to Gradescope.")
final class GradescopeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    LabsOption labsOption = new LabsOption();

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
        Gradescope.write(out, labsOption.labs(), cases.seed);
        terminal.print(List.of("Wrote " + out + ", for " + labsOption.describe()
                + ". Upload it under \"Configure Autograder\", and set the autograder's points to "
                + labsOption.labs().stream().mapToInt(Lab::maxScore).sum() + "."));
        return ExitCode.PASSED;
    }
}
