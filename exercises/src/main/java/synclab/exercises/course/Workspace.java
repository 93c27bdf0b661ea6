package synclab.exercises.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseCopy;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.internal.workspace.WorkspaceFiles;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Materials;
import synclab.runner.scenario.BadInput;

/**
 * A student's folder. It has a package for each lab under {@code src}, the API's sources beside them, and a pom for
 * IDEs.
 */
public final class Workspace {
    private static final String SOURCE_ROOT = WorkspaceFiles.SOURCE_ROOT;

    private final Path root;

    private Workspace(Path root) {
        this.root = root;
    }

    /** The workspace that this folder is, or is in. */
    public static Workspace find(Path folder) {
        return around(folder).filter(unused -> Files.isDirectory(folder)).orElseThrow(() -> {
            String problem = folder.toAbsolutePath().normalize() + " is not a lab workspace";
            return new BadInput(around(Path.of(""))
                    .map(here -> problem + ", but you are in one, " + here.root + ". Leave out --dir.")
                    .orElse(problem + ". Name one with --dir, or make one with \"synclab lab init DIR\"."));
        });
    }

    /** The root of a workspace that lies above this folder, unless the folder is a root itself. */
    public static Optional<Path> rootAbove(Path folder) {
        // Another course may have a src/lab01 too, so only a folder that also holds SyncLab's API counts.
        return around(folder)
                .map(Workspace::root)
                .filter(root -> !root.equals(folder.toAbsolutePath().normalize()))
                .filter(root -> Files.isDirectory(root.resolve(SOURCE_ROOT).resolve(Materials.ROOT)));
    }

    /**
     * Adds whatever is missing, and changes nothing that is there. Returns the names of the files that it added.
     *
     * @param launcher what starts SyncLab from that folder
     */
    public static List<String> init(Path folder, List<Lab> labs, String launcher) {
        return WorkspaceFiles.add(folder, enrolmentIn(labs), labs, launcher);
    }

    /** Fills in one of each lab's own answers. It replaces starters, but never anyone's work. */
    public static void solve(Path folder, List<Lab> labs, String answer, String launcher) {
        WorkspaceFiles.solve(folder, enrolmentIn(labs), labs, answer, launcher);
    }

    /** A lab's folder, from the root of a workspace. */
    public static String pathOf(Lab lab) {
        return SOURCE_ROOT + "/" + lab.folder() + "/";
    }

    public Path root() {
        return root;
    }

    /** The labs of the workspace's course that it has a folder for, as its student sees them. */
    public List<Lab> labs() {
        Enrolment enrolment = Enrolment.of(root);
        return enrolment.course().offered().stream()
                .filter(lab -> Files.isDirectory(folderOf(lab)) && enrolment.isReady(lab))
                .map(enrolment::view)
                .toList();
    }

    /** Reads the source files from disk. Their names are paths from the workspace's root. */
    public Work files() {
        Work work = Work.read(root.resolve(SOURCE_ROOT));
        return new Work(
                work.files().stream()
                        .map(file -> new Source(SOURCE_ROOT + "/" + file.name(), file.text()))
                        .toList(),
                work.others(),
                work.problems());
    }

    public Progress progress() {
        return new Progress(root.resolve(".synclab-progress"));
    }

    Path folderOf(Lab lab) {
        return root.resolve(pathOf(lab));
    }

    private static Optional<Workspace> around(Path folder) {
        return Stream.iterate(folder.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .map(Workspace::new)
                .filter(Workspace::isWorkspace)
                .findFirst();
    }

    private boolean isWorkspace() {
        return Files.isRegularFile(root.resolve(CourseCopy.FILE))
                || LabInternals.builtIn().stream().anyMatch(lab -> Files.isDirectory(folderOf(lab)));
    }

    /** The default course, for the student whose variants these labs are, if any of them is personal. */
    private static Enrolment enrolmentIn(List<Lab> labs) {
        Optional<Variant> variant = labs.stream()
                .flatMap(lab -> LabInternals.variantOf(lab).stream())
                .findFirst();
        return new Enrolment(Course.of(labs), variant.map(Variant::student));
    }
}
