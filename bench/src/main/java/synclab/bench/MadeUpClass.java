package synclab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import synclab.exercises.course.Workspace;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseReader;
import synclab.exercises.internal.handout.ZipWriter;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.runner.WholeFile;

/**
 * Writes a class's submissions to a personal lab, for {@code bench/labs} to grade. Of every ten students, one hands in a
 * wrong answer, one the previous student's whole zip, and the rest a solution of their own variant.
 *
 * <p>Takes the course file, the lab, the number of students and the folder to fill.
 */
public final class MadeUpClass {
    private MadeUpClass() {}

    public static void main(String[] args) throws IOException {
        Course course = CourseReader.read(Path.of(args[0]));
        Path folder = Files.createDirectories(Path.of(args[3]));
        for (int number = 1; number <= Integer.parseInt(args[2]); number++) {
            String id = "s" + number;
            if (number % 10 == 0) {
                Files.copy(folder.resolve("s" + (number - 1) + ".zip"), folder.resolve(id + ".zip"));
                continue;
            }
            Lab lab = course.forStudent(Labs.named(args[1]), id);
            String answer = number % 10 == 1
                    ? lab.wrongAnswers()
                            .get(number / 10 % lab.wrongAnswers().size())
                            .mistake()
                    : Labs.SOLUTIONS.get(number % 2);
            ZipWriter zip = new ZipWriter();
            zip.add(StudentIds.FILE, StudentIds.line(id));
            LabInternals.definitionOf(lab)
                    .answer(answer)
                    .forEach(file -> zip.add(Workspace.pathOf(lab) + file.name(), file.text()));
            WholeFile.write(folder.resolve(id + ".zip"), zip::writeTo);
        }
    }
}
