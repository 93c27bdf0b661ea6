package synclab.exercises.internal.gradebook;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.Deadline;
import synclab.exercises.internal.course.Moments;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.submissions.CourseSiteName;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.runner.scenario.BadInput;

/**
 * When each submission was handed in. That comes from the instructor's own table, or else Moodle's worksheet, or else
 * Blackboard's file names. A file's own time is never used: unpacking changes it, and a student can set it.
 */
public final class HandInTimes {
    private final List<Entrant> entrants = new ArrayList<>();
    private final List<Deadline> deadlines;
    private final Optional<Matching> matching;
    private final Set<String> unusedIds = new LinkedHashSet<>();
    private final Set<String> sitesRead = new TreeSet<>();
    private final List<String> unreadable = new ArrayList<>();

    /** If there is a matching, {@code untimed} are its entrants. */
    public HandInTimes(Course course, List<Entrant> untimed, Optional<Matching> matching, Optional<Path> table) {
        this.deadlines = course.entries().stream()
                .flatMap(entry -> entry.deadline().stream())
                .toList();
        this.matching = matching;
        if (deadlines.isEmpty()) {
            if (table.isPresent()) {
                throw new BadInput(
                        "--handed-in is for late penalties, and none of these labs has a due date. Give one in the course file, with --course.");
            }
            entrants.addAll(untimed);
            return;
        }
        ZoneId zone = deadlines.get(0).due().getZone();
        Map<String, Instant> given =
                table.map(file -> TimesFile.read(file, zone)).orElse(Map.of());
        unusedIds.addAll(given.keySet());
        for (int index = 0; index < untimed.size(); index++) {
            Entrant entrant = untimed.get(index);
            int place = index;
            List<String> keys = Stream.concat(Stream.of(entrant.handIn().student()), entrant.names().stream())
                    .map(Student::keyOf)
                    .toList();
            keys.forEach(unusedIds::remove);
            Optional<Instant> time = keys.stream()
                    .flatMap(key -> Stream.ofNullable(given.get(key)))
                    .findFirst()
                    .or(() -> matching.flatMap(known -> known.ownerOf(place)).flatMap(owner -> fromMoodle(owner, zone)))
                    .or(() -> fromBlackboard(entrant, zone));
            entrants.add(new Entrant(entrant.handIn(), entrant.ids(), time));
        }
    }

    public List<Entrant> entrants() {
        return List.copyOf(entrants);
    }

    /** Notes for the instructor, by the name of the row. If no time at all is known, the summary says so once. */
    public Map<String, List<String>> notes() {
        Map<String, List<String>> notes = new HashMap<>();
        boolean someAreKnown = untimedCount() < entrants.size();
        for (Entrant entrant : entrants) {
            boolean unpenalised = hasPenalty() && entrant.handedIn().isEmpty();
            List<String> own = new ArrayList<>();
            if (isLateOnCanvas(entrant)) {
                own.add("Canvas says it was late");
            }
            // Canvas marks the late ones, so an instructor gives times for those alone.
            if (unpenalised && (isFromCanvas(entrant) ? isLateOnCanvas(entrant) : someAreKnown)) {
                own.add("no time of handing in is known, so no late penalty was applied");
            }
            notes.put(entrant.handIn().student(), own);
        }
        return notes;
    }

    /** What the instructor is told of the class as a whole. */
    public List<String> summary(List<GradedStudent> graded) {
        List<String> lines = new ArrayList<>();
        if (hasPenalty() && untimedCount() > 0) {
            lines.add(
                    "No late penalty was applied to " + untimedCount() + " of " + entrants.size()
                            + " submissions, since no time of handing in is known. Give the times with --handed-in, or Moodle's worksheet with --roster.");
        }
        unreadable.stream()
                .findFirst()
                .ifPresent(time -> lines.add("Could not read Moodle's time \"" + ReportText.harmless(time)
                        + "\". Download the worksheet with Moodle set to English."));
        if (!unusedIds.isEmpty()) {
            lines.add("These ids in --handed-in match no submission: "
                    + ReportText.harmless(StudentNames.few(List.copyOf(unusedIds))) + ".");
        }
        long penalised = graded.stream()
                .filter(student -> student.results().stream().anyMatch(result -> result.percentOff() > 0))
                .count();
        if (penalised > 0) {
            lines.add("Took a late penalty from " + penalised + " of " + entrants.size() + " submissions.");
        }
        sitesRead.forEach(site -> lines.add(site + "'s times name no time zone, and were taken to be in "
                + deadlines.get(0).due().getZone() + "."));
        boolean lateOnCanvas = entrants.stream().anyMatch(HandInTimes::isLateOnCanvas);
        if (lateOnCanvas
                || (penalised > 0
                        && matching.filter(known -> known.list().site() == Site.CANVAS)
                                .isPresent())) {
            lines.add("If your Canvas course has a late policy, Canvas takes it off the marks that you import. "
                    + (penalised > 0
                            ? "Turn it off first, or late students are penalised twice."
                            : "Nothing was taken off here."));
        }
        return lines;
    }

    private Optional<Instant> fromMoodle(Student owner, ZoneId zone) {
        if (owner.handedIn().isEmpty()) {
            return Optional.empty();
        }
        Optional<Instant> time = MoodleTimes.parse(owner.handedIn(), zone).map(ZonedDateTime::toInstant);
        time.ifPresentOrElse(unused -> sitesRead.add("Moodle"), () -> unreadable.add(owner.handedIn()));
        return time;
    }

    private Optional<Instant> fromBlackboard(Entrant entrant, ZoneId zone) {
        Optional<Instant> time = CourseSiteName.of(entrant.handIn())
                .flatMap(name ->
                        Moments.parse(name.attempt().replaceFirst("-(\\d\\d)-(\\d\\d)-(\\d\\d)$", " $1:$2:$3"), zone))
                .map(ZonedDateTime::toInstant);
        time.ifPresent(unused -> sitesRead.add("Blackboard"));
        return time;
    }

    private boolean hasPenalty() {
        return deadlines.stream().anyMatch(Deadline::hasPenalty);
    }

    private long untimedCount() {
        return entrants.stream().filter(entrant -> entrant.handedIn().isEmpty()).count();
    }

    private static boolean isFromCanvas(Entrant entrant) {
        return CourseSiteName.of(entrant.handIn())
                .filter(name -> name.site() == CourseSiteName.Site.CANVAS)
                .isPresent();
    }

    private static boolean isLateOnCanvas(Entrant entrant) {
        return CourseSiteName.of(entrant.handIn())
                .filter(CourseSiteName::isMarkedLate)
                .isPresent();
    }
}
