package synclab.exercises.course;

import java.nio.file.Path;
import java.util.List;
import synclab.exercises.internal.grading.SubmissionFolder;
import synclab.exercises.internal.labkit.LabInternals;

/**
 * Sorts a folder of submissions by student. It joins files only when they surely belong together, and otherwise notes
 * the doubt.
 */
public final class Roster {
    private Roster() {}

    /** Returns the hand-ins in order of file name. No two have the same student name. */
    public static List<HandIn> of(Path folder) {
        return new SubmissionFolder(LabInternals.builtIn()).read(folder);
    }
}
