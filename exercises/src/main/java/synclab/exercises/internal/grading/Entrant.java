package synclab.exercises.internal.grading;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.course.HandIn;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.submissions.StudentIds;

/**
 * One submission, with what is known of it from outside its own files.
 *
 * @param ids the student's ids in a roster or on a course site, as {@link StudentIds#canonical} gives them, with the
 *     likeliest first. Empty if nothing but the submission's name says whose it is.
 */
public record Entrant(HandIn handIn, List<String> ids, Optional<Instant> handedIn) {
    public static Entrant unknown(HandIn handIn) {
        return new Entrant(handIn, List.of(), Optional.empty());
    }

    /** Reads the files anew on each call, since a whole class's may not fit in memory. */
    public Work work() {
        return Work.read(handIn.parts());
    }

    /** The ids, or else the submission's name and the parts of it that a course site joined. */
    public List<String> names() {
        String name = StudentIds.canonical(handIn.student());
        return ids.isEmpty()
                ? Stream.concat(Stream.of(name), Stream.of(name.split("_", -1)))
                        .distinct()
                        .toList()
                : ids;
    }
}
