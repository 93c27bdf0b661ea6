package synclab.exercises.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.handout.HandoutZip;
import synclab.exercises.labs.Lab;

/** The archive that students are given: a workspace with SyncLab inside it, ready to run on a JDK alone. */
public final class Handout {
    private Handout() {}

    /**
     * Writes the archive, and returns the platforms on which its dashboard will open.
     *
     * @param javaFx a folder with JavaFX's jars for other platforms than this one
     */
    public static List<String> write(Path archive, List<Lab> labs, Optional<Path> javaFx) throws IOException {
        return HandoutZip.write(archive, Course.of(labs), javaFx);
    }
}
