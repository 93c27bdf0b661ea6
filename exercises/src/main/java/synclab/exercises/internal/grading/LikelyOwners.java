package synclab.exercises.internal.grading;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.submissions.CourseSiteName;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.labs.Lab;

/** Looks for signs that what was taken for one student's work is a whole class's. */
final class LikelyOwners {
    private LikelyOwners() {}

    /**
     * Returns a name for each student who may be in this work. They are the students that course-site file names show,
     * or the answers to one lab, whichever list is longest.
     */
    static List<String> of(Work work, List<Lab> labs) {
        List<String> named = Stream.concat(work.files().stream().map(Source::name), work.others().stream())
                .flatMap(path -> Stream.of(path.split("/", -1))
                        .flatMap(name -> CourseSiteName.of(name).stream())
                        .limit(1))
                .map(site -> site.canonical().student())
                .distinct()
                .toList();
        return Stream.concat(Stream.of(named), labs.stream().map(lab -> answering(work, lab)))
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
    }

    /** Names a file of each separate answer to the lab. */
    static List<String> answering(Work work, Lab lab) {
        List<Source> candidates = work.candidatesFor(lab);
        if (!LabInternals.isPersonal(lab)) {
            return candidates.stream().map(Source::name).toList();
        }
        // One answer to a personal lab may have many files. It has only one main file, and is made for only one id.
        Map<String, String> byId = new LinkedHashMap<>();
        candidates.forEach(file -> StudentIds.declaredIn(file).ifPresent(id -> byId.putIfAbsent(id, file.name())));
        List<String> mainFiles = candidates.stream()
                .filter(file -> SourceNames.baseName(file).equalsIgnoreCase(lab.fileName()))
                .map(Source::name)
                .toList();
        return byId.size() > mainFiles.size() ? List.copyOf(byId.values()) : mainFiles;
    }
}
