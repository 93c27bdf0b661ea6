package synclab.cli.internal.course;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.CourseOptions;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseCopy;
import synclab.exercises.internal.course.CourseTemplate;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.labs.Lab;
import synclab.runner.internal.files.NewFile;
import synclab.runner.scenario.BadInput;

@Command(name = "init", description = "Write a course file, with a new salt and a new secret. It overwrites nothing.")
final class CourseInitCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "By default, course.toml.")
    @Nullable
    Path named;

    @Mixin
    CourseOptions course = new CourseOptions();

    CourseInitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Path file = Optional.ofNullable(named).or(course::file).orElse(CourseOptions.USUAL_FILE);
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".toml") || file.endsWith(CourseCopy.FILE)) {
            throw new BadInput(file + ": a course file's name ends in .toml, and " + CourseCopy.FILE
                    + " is the students' copy. Name it course.toml, say.");
        }
        List<Lab> labs = course.labsOf(Course.byDefault(), true);
        if (!NewFile.create(file, CourseTemplate.text(labs, ZoneId.systemDefault()))) {
            throw new BadInput(file
                    + " exists, and a new salt would change every student's variants. Edit it, or name another file.");
        }
        terminal.print(List.of(
                "Wrote " + file + ", with " + LabNames.describe(labs) + ". Keep it private, since it holds the secret.",
                "Set its points and due dates, and then run:",
                "  " + Shell.launcher() + " course selfcheck --course " + Shell.quote(file.toString())));
        return ExitCode.PASSED;
    }
}
