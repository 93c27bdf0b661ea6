package synclab.cli.internal.course;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.copies.JplagFolder;
import synclab.exercises.internal.copies.VerbatimCopies;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.labkit.LabResources;
import synclab.runner.scenario.BadInput;

/** The notes on verbatim copies that {@code course grade} always makes, and the folders for JPlag that it can write. */
final class CopiesOutput implements GradeOutput {
    @Option(
            names = "--jplag",
            paramLabel = "DIR",
            description = "Also write each Java lab's sources into this folder, as JPlag reads them.")
    @Nullable
    Path jplag;

    @Override
    public void check(Path submissions, Course course, List<Entrant> entrants) {
        if (jplag == null) {
            return;
        }
        OutputFiles.requireOutside(jplag, submissions);
        List<JplagFolder> folders = foldersFor(course);
        if (folders.isEmpty()) {
            throw new BadInput("--jplag: there is no Java code in " + LabNames.describe(course.offered())
                    + ". Leave the flag out.");
        }
        folders.forEach(JplagFolder::check);
        OutputFiles.makeFolder(jplag);
    }

    @Override
    public Map<String, List<String>> notes(Course course, List<Entrant> entrants, List<GradedStudent> students) {
        return VerbatimCopies.notesOn(
                course, entrants, students.stream().map(GradedStudent::marks).toList());
    }

    @Override
    public List<String> write(Course course, List<Entrant> entrants, List<GradedStudent> students) {
        List<String> lines = new ArrayList<>();
        if (!LabResources.hasAnswers()) {
            lines.add("Skipped the comparison with the course's own answers, since this copy of SyncLab holds none.");
        }
        if (jplag != null) {
            lines.addAll(writeFolders(jplag, foldersFor(course), entrants, students));
        }
        return lines;
    }

    private List<JplagFolder> foldersFor(Course course) {
        return course.offered().stream()
                .filter(JplagFolder::isJava)
                .map(lab -> new JplagFolder(requireNonNull(jplag), lab))
                .toList();
    }

    private static List<String> writeFolders(
            Path parent, List<JplagFolder> folders, List<Entrant> entrants, List<GradedStudent> students) {
        for (int index = 0; index < entrants.size(); index++) {
            Work work = entrants.get(index).work();
            for (Report report : students.get(index).marks().reports()) {
                for (JplagFolder folder : folders) {
                    if (folder.lab().number() == report.lab().number()) {
                        folder.add(entrants.get(index).handIn().student(), work.answerTo(report.lab()));
                    }
                }
            }
        }
        folders.forEach(JplagFolder::write);
        List<String> commands = folders.stream()
                .filter(folder -> folder.students() > 1)
                .map(folder -> "  java -jar jplag.jar -l java -bc " + word(folder.baseCode()) + " -r "
                        + word(parent.resolve(folder.lab().folder() + "-report")) + " " + word(folder.submissions()))
                .toList();
        String advice = commands.isEmpty()
                ? "No lab has two answers for JPlag to compare."
                : "To compare them, get jplag.jar from github.com/jplag/JPlag, and run:";
        return Stream.concat(Stream.of("Wrote the Java sources into " + parent + ". " + advice), commands.stream())
                .toList();
    }

    private static String word(Path path) {
        return Shell.quote(path.toString());
    }
}
