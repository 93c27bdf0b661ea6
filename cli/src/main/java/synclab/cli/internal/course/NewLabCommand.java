package synclab.cli.internal.course;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.exercises.internal.course.CourseReader;
import synclab.exercises.internal.course.LabClashes;
import synclab.exercises.internal.ownlabs.LabTemplate;
import synclab.exercises.internal.ownlabs.folder.LabFolder;
import synclab.exercises.internal.ownlabs.folder.LabManifest;
import synclab.exercises.internal.ownlabs.folder.TomlText;
import synclab.exercises.labs.Lab;
import synclab.runner.internal.files.NewFile;
import synclab.runner.scenario.BadInput;

@Command(name = "new-lab", description = "Write a working example of a lab of your own. It overwrites nothing.")
final class NewLabCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder to make. The lab is named after it.")
    Path folder = Path.of("");

    @Option(names = "--brief", description = "A scenario to tune until it meets budgets, in place of a class to write.")
    boolean brief;

    @Option(
            names = "--course",
            paramLabel = "FILE",
            description = "Your course file. The lab gets a number that is free there; the file is not changed.")
    @Nullable
    Path courseFile;

    NewLabCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Lab> others =
                courseFile == null ? List.of() : CourseReader.read(courseFile).offered();
        int number = IntStream.rangeClosed(LabManifest.FIRST_NUMBER, LabManifest.LAST_NUMBER)
                .filter(free -> others.stream().noneMatch(lab -> lab.number() == free))
                .findFirst()
                .orElseThrow(() -> new BadInput(courseFile + " uses every number that a lab of your own can have."));
        LabTemplate template = LabTemplate.forFolder(folder, number, brief);
        Map<String, String> files = template.files();
        files.keySet().stream().filter(new LabFolder(folder)::has).findFirst().ifPresent(name -> {
            throw new BadInput(folder.resolve(name) + " exists, so nothing was written. Name a new folder.");
        });
        LabClashes.of(number, template.name(), template.fileName(), others).ifPresent(clash -> {
            throw new BadInput(folder + ": a lab is named after its folder, and " + clash);
        });
        files.forEach((name, text) -> NewFile.create(folder.resolve(name), text));

        terminal.print(List.of("Wrote lab " + number + ", " + template.name() + ", in " + folder + ":"));
        terminal.print(files.keySet().stream().map(name -> "  " + name).toList());
        terminal.print(List.of(
                "",
                "It works as it is. Make it yours, starting with lab.toml, and check it after each change:",
                "  " + Shell.launcher() + " course selfcheck " + Shell.quote(folder.toString()),
                "",
                courseFile == null
                        ? "To teach it, add this to a course file in the current folder (\"course init\" writes one):"
                        : "To teach it, add this to " + courseFile + ":",
                "  [[lab]]",
                "  " + TomlText.line("folder", pathFromCourse()).strip()));
        return ExitCode.PASSED;
    }

    private String pathFromCourse() throws IOException {
        Path from =
                (courseFile == null ? Path.of(".") : courseFile.toAbsolutePath().resolveSibling(".")).toRealPath();
        Path to = folder.toRealPath();
        Path path = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return path.toString().isEmpty() ? "." : path.toString().replace(File.separatorChar, '/');
    }
}
