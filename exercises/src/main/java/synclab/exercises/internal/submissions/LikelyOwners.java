package synclab.exercises.internal.submissions;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.exercises.labs.Labs;

/** Looks for signs that what was taken for one student's work is a whole class's. */
public final class LikelyOwners {
    private LikelyOwners() {}

    /**
     * Returns a name for each student who may be in this work. They are the students that course-site file names show,
     * or the files that answer one lab, whichever list is longest.
     */
    public static List<String> of(Work work) {
        List<String> named = Stream.concat(work.files().stream().map(Source::name), work.others().stream())
                .flatMap(path -> Stream.of(path.split("/", -1))
                        .flatMap(name -> CourseSiteName.of(name).stream())
                        .limit(1))
                .map(site -> site.canonical().student())
                .distinct()
                .toList();
        return Stream.concat(
                        Stream.of(named),
                        Labs.all().stream()
                                .map(lab -> work.candidatesFor(lab).stream()
                                        .map(Source::name)
                                        .toList()))
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
    }
}
