package synclab.exercises.internal.marks;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import synclab.runner.scenario.BadInput;

/** Names the file that holds one student's report. */
public final class FeedbackFiles {
    private FeedbackFiles() {}

    public static Path of(Path folder, String student) {
        try {
            return folder.resolve(student + ".txt");
        } catch (InvalidPathException e) {
            throw new BadInput(student + ": this system's language settings cannot spell that name, so it cannot name"
                    + " a feedback file. Set LC_ALL=C.UTF-8, or rename the submission.");
        }
    }
}
