package synclab.exercises.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.handout.ZipWriter;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.internal.written.WrittenFiles;
import synclab.exercises.labs.Lab;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;

/** Packs a student's work for handing in. */
public final class Submission {
    private Submission() {}

    /** Writes the archive, and returns the names of the files in it. */
    public static List<String> pack(Workspace workspace, List<Lab> labs, Path archive) {
        Work work = workspace.files();
        ZipWriter zip = new ZipWriter();
        Enrolment.studentOf(workspace.root()).ifPresent(id -> zip.add(StudentIds.FILE, StudentIds.line(id) + "\n"));
        for (Lab lab : labs) {
            work.answerTo(lab).sources().forEach(source -> zip.add(source.name(), source.text()));
            for (Path file : WrittenFiles.in(workspace.folderOf(lab), lab)) {
                try {
                    zip.add(Workspace.pathOf(lab) + file.getFileName(), Files.readAllBytes(file));
                } catch (IOException e) {
                    throw BadInput.ofFile(file, "read", e);
                }
            }
        }
        WholeFile.write(archive, zip::writeTo);
        return zip.names();
    }
}
