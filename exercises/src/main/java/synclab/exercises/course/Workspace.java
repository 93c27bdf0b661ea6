package synclab.exercises.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.handout.WorkspaceReadmes;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Materials;
import synclab.runner.WholeFile;
import synclab.runner.internal.files.NewFile;
import synclab.runner.scenario.BadInput;

/**
 * A student's folder. It has a package for each lab under {@code src}, the API's sources beside them, and a pom for
 * IDEs.
 */
public final class Workspace {
    private static final String SOURCE_ROOT = "src";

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
        List<String> added = new ArrayList<>();
        contents(labs, launcher).forEach((name, text) -> {
            if (NewFile.create(folder.resolve(name), text)) {
                added.add(name);
            }
        });
        return added;
    }

    /** Fills in one of each lab's own answers. It replaces starters, but never anyone's work. */
    public static void solve(Path folder, List<Lab> labs, String answer, String launcher) {
        Map<Path, String> answers = new LinkedHashMap<>();
        for (Lab lab : labs) {
            Path file = folder.resolve(pathOf(lab) + lab.fileName());
            answers.put(file, lab.answer(answer).text());
            if (Files.exists(file) && !isStarterOrCourseAnswer(file, lab)) {
                throw new BadInput(
                        file + " has been worked on, and would be lost. Name another folder, or move that file away.");
            }
        }
        init(folder, labs, launcher);
        answers.forEach((file, text) -> WholeFile.writeText(file, out -> out.write(text)));
    }

    /** The text of each file in a fresh workspace, by its path. */
    static Map<String, String> contents(List<Lab> labs, String launcher) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("README.md", WorkspaceReadmes.forWorkspace(launcher));
        files.put("pom.xml", Materials.text("workspace/pom.xml"));
        files.put(".gitignore", Materials.text("workspace/gitignore"));
        List<Class<?>> api = new ArrayList<>(List.of(Key.class, Point.class));
        for (Lab lab : labs) {
            files.put(pathOf(lab) + "README.md", WorkspaceReadmes.forLab(lab, launcher));
            files.put(pathOf(lab) + lab.fileName(), lab.starter().text());
            if (lab instanceof CodeLab codeLab) {
                api.add(codeLab.api());
            }
        }
        for (Class<?> type : api) {
            String file = "api/" + type.getSimpleName() + ".java";
            files.put(SOURCE_ROOT + "/" + Materials.ROOT + file, Materials.text(file));
        }
        return files;
    }

    /** A lab's folder, from the root of a workspace. */
    public static String pathOf(Lab lab) {
        return SOURCE_ROOT + "/" + lab.folder() + "/";
    }

    public Path root() {
        return root;
    }

    /** The labs that this workspace has a folder for. */
    public List<Lab> labs() {
        return Labs.all().stream()
                .filter(lab -> Files.isDirectory(folderOf(lab)))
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
                .filter(workspace -> !workspace.labs().isEmpty())
                .findFirst();
    }

    private static boolean isStarterOrCourseAnswer(Path file, Lab lab) {
        Stream<String> answers = Stream.concat(
                Labs.SOLUTIONS.stream(), lab.wrongAnswers().stream().map(Lab.WrongAnswer::mistake));
        List<String> known = Stream.concat(Stream.of(lab.starter()), answers.map(lab::answer))
                .map(Source::text)
                .toList();
        return Work.read(file).files().stream().map(Source::text).anyMatch(known::contains);
    }
}
