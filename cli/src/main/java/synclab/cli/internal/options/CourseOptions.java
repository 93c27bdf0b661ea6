package synclab.cli.internal.options;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseReader;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.ownlabs.OwnLab;
import synclab.exercises.internal.ownlabs.folder.LabFolder;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

/** The flags that name a course, and pick some of its labs. */
public final class CourseOptions {
    public static final Path USUAL_FILE = Path.of("course.toml");

    @Option(
            names = "--course",
            paramLabel = "FILE",
            description = "Your course file. Without it, the course is labs 1 to 12.")
    @Nullable
    Path file;

    @Option(
            names = "--labs",
            paramLabel = "LIST",
            description = "Such as 3, or 1-4,7. By default, all of the course's.")
    @Completes(Completes.Names.LABS)
    @Nullable
    String list;

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    private @Nullable Course course;

    /** The file that {@code --course} names. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public boolean namesLabs() {
        return list != null;
    }

    /** Makes the course one lab of the instructor's own, which needs no course file. */
    public void useLabIn(Path folder) {
        if (file != null || list != null) {
            throw new BadInput("name either a lab's folder, or labs with --course and --labs, but not both.");
        }
        if (Files.isRegularFile(folder) && !folder.endsWith(LabFolder.MANIFEST)) {
            throw new BadInput(folder + " is a file. Name a lab's folder, or give a course file as --course FILE.");
        }
        Path root = Files.isRegularFile(folder) ? folder.resolveSibling("") : folder;
        course = Course.of(List.of(LabInternals.labOf(OwnLab.read(root, Set.of()))));
    }

    /** The whole course, whatever {@code --labs} says. */
    public Course whole() {
        if (course == null) {
            course = file == null ? Course.byDefault() : CourseReader.read(file);
            if (file == null && Files.isRegularFile(USUAL_FILE)) {
                // A forgotten flag would hand out or grade the variants of another course.
                requireNonNull(command)
                        .commandLine()
                        .getErr()
                        .println(USUAL_FILE + " is here, but was not read. To follow it, add --course " + USUAL_FILE
                                + ".");
            }
        }
        return course;
    }

    /** The course, with only the labs that were picked. */
    public Course chosen() {
        return whole().only(labs());
    }

    public List<Lab> labs() {
        return labsOf(whole(), false);
    }

    /** The labs that were picked from that course. For a student, the default course has its personal labs too. */
    public List<Lab> labsOf(Course from, boolean forStudent) {
        if (list != null) {
            return LabNames.chosen(from.offered(), list);
        }
        return forStudent || from.labs().isEmpty() ? from.offered() : from.labs();
    }

    public String describe() {
        return LabNames.describe(labs());
    }
}
