package synclab.exercises.internal.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.child.Source;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseCopy;
import synclab.exercises.internal.course.CourseLab;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.marks.Backups;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.internal.written.LabQuestions;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Materials;
import synclab.runner.WholeFile;
import synclab.runner.internal.files.NewFile;
import synclab.runner.internal.sources.SourceFiles;
import synclab.runner.internal.toml.TomlFile;
import synclab.runner.scenario.BadInput;

/** Writes workspaces. The labs that its methods take are the course's own, and not a student's view of them. */
public final class WorkspaceFiles {
    public static final String SOURCE_ROOT = "src";

    private WorkspaceFiles() {}

    /**
     * The text of each file in a fresh workspace, by its path. A personal lab is left out until there is a student.
     *
     * @param launcher what starts SyncLab from that folder
     */
    public static Map<String, String> contents(Enrolment enrolment, List<Lab> labs, String launcher) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("README.md", WorkspaceReadmes.forWorkspace(launcher));
        files.put("pom.xml", Materials.text("workspace/pom.xml"));
        files.put(".gitignore", Materials.text("workspace/gitignore"));
        if (!enrolment.course().isDefault() || !labs.stream().allMatch(enrolment::isReady)) {
            files.putAll(CourseCopy.forStudents(enrolment.course()));
        }
        enrolment
                .student()
                .ifPresent(id -> files.put(
                        StudentIds.FILE,
                        "# Whose variants of the personal labs are here.\n" + StudentIds.line(id) + "\n"));
        List<Class<?>> api = new ArrayList<>(List.of(Key.class, Point.class));
        for (Lab lab :
                labs.stream().filter(enrolment::isReady).map(enrolment::view).toList()) {
            String folder = Workspace.pathOf(lab);
            files.put(
                    folder + "README.md",
                    WorkspaceReadmes.forLab(lab, enrolment.course().entryOf(lab).terms(), launcher));
            LabQuestions.starter(lab).ifPresent(text -> files.put(folder + LabQuestions.ANSWERS_FILE, text));
            LabDefinition definition = LabInternals.definitionOf(lab);
            definition.starters().forEach(file -> files.put(folder + file.name(), file.text()));
            if (definition instanceof DesignLabDefinition design) {
                design.givenFiles().forEach(file -> files.put(folder + file.name(), file.text()));
                design.apiSources()
                        .forEach(file -> files.put(SOURCE_ROOT + "/synclab/" + file, needingOnlyTheJdk(file)));
            }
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

    /** Adds whatever is missing, and changes nothing that is there. Returns the names of the files that it added. */
    public static List<String> add(Path folder, Enrolment enrolment, List<Lab> labs, String launcher) {
        Optional<String> owner = Enrolment.studentOf(folder);
        if (owner.isPresent() && enrolment.student().isPresent() && !owner.equals(enrolment.student())) {
            throw new BadInput(folder.toAbsolutePath().normalize() + " holds the variants of \"" + owner.get()
                    + "\". Name another folder; or, if that id was wrong, move " + StudentIds.FILE
                    + " and the personal labs' folders away first.");
        }
        List<String> added = new ArrayList<>();
        contents(enrolment, labs, launcher).forEach((name, text) -> {
            if (NewFile.create(folder.resolve(name), text)) {
                added.add(name);
            }
        });
        return added;
    }

    /**
     * Brings a workspace's copy of the course up to date, and returns the names of the files that that changed.
     * They are the instructor's, and hold none of the student's work.
     */
    public static List<String> updateCourse(Path folder, Course course) {
        if (Files.exists(folder.resolve(StudentIds.FILE))
                && !Enrolment.of(folder).course().salt().equals(course.salt())) {
            throw new BadInput(folder.toAbsolutePath().normalize()
                    + " holds the variants of a course with another salt. Name another folder.");
        }
        List<String> changed = new ArrayList<>();
        CourseCopy.forStudents(course).forEach((name, text) -> {
            Path file = folder.resolve(name);
            // A backup goes beside the file, under a name that the reader of a lab's folder passes over.
            if (Files.exists(file) && !holds(file, text)) {
                Backups.replace(file, text, file.resolveSibling(""));
                changed.add(name);
            }
        });
        return changed;
    }

    /** Brings the points and due date in each lab's README up to date, and returns the names of those that changed. */
    public static List<String> updateTerms(Path folder, Course course) throws IOException {
        List<String> changed = new ArrayList<>();
        for (CourseLab entry : course.entries()) {
            String name = Workspace.pathOf(entry.lab()) + "README.md";
            Path file = folder.resolve(name);
            if (!Files.isRegularFile(file)) {
                continue;
            }
            // A student may have typed answers there, in any encoding. The terms are ASCII, so every other byte can
            // stay as it is. That is not so in UTF-16, which has zero bytes.
            String old = Files.readString(file, ISO_8859_1);
            String text = WorkspaceReadmes.withTerms(old, entry.terms());
            if (!text.equals(old) && old.indexOf(0) < 0) {
                WholeFile.write(file, out -> out.write(text.getBytes(ISO_8859_1)));
                changed.add(name);
            }
        }
        return changed;
    }

    /** Fills in one of each lab's own answers. It replaces starters, but never anyone's work. */
    public static void solve(Path folder, Enrolment enrolment, List<Lab> labs, String answer, String launcher) {
        Enrolment owner = labs.stream().allMatch(enrolment::isReady) ? enrolment : enrolment.orSample();
        Map<Path, String> answers = new LinkedHashMap<>();
        for (Lab lab : labs) {
            LabDefinition definition = LabInternals.definitionOf(owner.view(lab));
            for (Source source : definition.answer(answer)) {
                Path file = folder.resolve(Workspace.pathOf(lab) + source.name());
                answers.put(file, source.text());
                if (Files.exists(file) && !isStarterOrCourseAnswer(file, definition)) {
                    throw new BadInput(file
                            + " has been worked on, and would be lost. Name another folder, or move that file away.");
                }
            }
        }
        add(folder, owner, labs, launcher);
        answers.forEach((file, text) -> {
            if (!NewFile.create(file, text)) {
                WholeFile.writeText(file, out -> out.write(text));
            }
        });
    }

    private static boolean isStarterOrCourseAnswer(Path file, LabDefinition lab) {
        List<String> texts = textsIn(file);
        return Stream.concat(
                        lab.starters().stream(), lab.answerNames().stream().flatMap(name -> lab.answer(name).stream()))
                .anyMatch(known -> texts.contains(known.text()));
    }

    private static boolean holds(Path file, String text) {
        try {
            return TomlFile.read(file).equals(text);
        } catch (BadInput unreadable) {
            return false;
        }
    }

    /** A workspace has no libraries, so the source goes without its annotations of nullness. */
    private static String needingOnlyTheJdk(String sourceFile) {
        return SourceFiles.linesOf(sourceFile).stream()
                .filter(line -> !line.startsWith("import org.jspecify."))
                .map(line -> line.replace("@Nullable ", "") + "\n")
                .collect(joining());
    }

    /** The file's text, or none if it cannot be read. */
    private static List<String> textsIn(Path file) {
        return Work.read(file).files().stream().map(Source::text).toList();
    }
}
