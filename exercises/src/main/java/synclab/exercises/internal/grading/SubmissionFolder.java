package synclab.exercises.internal.grading;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.course.HandIn;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.submissions.CourseSiteName;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

/**
 * Sorts a folder of submissions by student. It joins files only when they surely belong together, and otherwise notes
 * the doubt.
 */
public final class SubmissionFolder {
    private static final Pattern NOT_A_SUBMISSION =
            Pattern.compile("(?i)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|.*\\.csv");
    private static final Pattern ENDING = Pattern.compile("(?i)(\\.(zip|tar|tgz|gz|rar|7z|java|toml|txt))+$");
    /** What Canvas and Blackboard call a whole class's download. */
    private static final Pattern DOWNLOAD = Pattern.compile("(?i).*submissions.*|gradebook_.*");
    /**
     * The parts of a file name that may differ between one student's files: a copy number such as "(1)", Canvas's
     * "_LATE", Canvas's file id with all that follows it, and a lab's file name.
     */
    private final Pattern incidental;

    private final List<Lab> labs;

    /** Files that are graded together. Groups with the same {@code likeness} may be one student's. */
    private record FileGroup(String name, String likeness, List<Path> parts) {
        String fullName() {
            return fileName(parts.get(0));
        }
    }

    /** Takes every lab that a submission may answer. */
    public SubmissionFolder(List<Lab> labs) {
        this.labs = labs;
        this.incidental = Pattern.compile(labs.stream()
                .map(lab -> Pattern.quote(ENDING.matcher(lab.fileName()).replaceFirst("")))
                .collect(joining("|", "(?i) ?\\(\\d+\\)$|_LATE(?=_\\d)|(?<=_\\d{1,18})_\\d+_.*|", "")));
    }

    /** The name of the hand-in's first file or folder, without an ending such as .zip. */
    public static String stemOf(HandIn handIn) {
        return stem(handIn.parts().get(0));
    }

    /** Returns the hand-ins in order of file name. No two have the same student name. */
    public List<HandIn> read(Path folder) {
        List<Path> entries = entriesOf(folder);
        List<FileGroup> groups = groupsOf(entries);
        Map<String, List<FileGroup>> byName =
                groups.stream().collect(groupingBy(group -> StudentNames.caseless(group.name())));
        Map<String, List<FileGroup>> byLikeness = groups.stream().collect(groupingBy(FileGroup::likeness));
        List<HandIn> handIns = new ArrayList<>();
        for (FileGroup group : groups) {
            List<String> doubts = new ArrayList<>();
            List<String> alike = byLikeness.getOrDefault(group.likeness(), List.of()).stream()
                    .filter(other -> !other.equals(group))
                    .map(FileGroup::fullName)
                    .toList();
            if (!alike.isEmpty()) {
                doubts.add("may be the same student as " + StudentNames.few(alike) + ", graded separately");
            }
            if (entries.size() == 1) {
                doubtAboutOnlyEntry(entries.get(0)).ifPresent(doubts::add);
            }
            boolean clash = byName.getOrDefault(StudentNames.caseless(group.name()), List.of())
                            .size()
                    > 1;
            handIns.add(new HandIn(clash ? group.fullName() : group.name(), group.parts(), List.copyOf(doubts)));
        }
        return handIns;
    }

    private static List<Path> entriesOf(Path folder) {
        if (Files.isRegularFile(folder)) {
            throw new BadInput(folder
                    + " is a file. Unpack it, and name the folder that holds a file or a folder for each student.");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(
                            entry -> !NOT_A_SUBMISSION.matcher(fileName(entry)).matches())
                    .filter(entry -> Files.isRegularFile(entry) || Files.isDirectory(entry))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw BadInput.ofFile(folder, "read", e);
        }
    }

    private List<FileGroup> groupsOf(List<Path> entries) {
        List<FileGroup> groups = new ArrayList<>();
        Map<CourseSiteName, List<Path>> fromSite = new HashMap<>();
        for (Path entry : entries) {
            Optional<CourseSiteName> site = CourseSiteName.of(fileName(entry));
            if (site.isPresent()) {
                fromSite.computeIfAbsent(site.get().canonical(), unused -> new ArrayList<>())
                        .add(entry);
            } else {
                groups.add(new FileGroup(stem(entry), likenessOf(stem(entry)), List.of(entry)));
            }
        }
        fromSite.forEach((site, parts) -> {
            // Moodle's and Blackboard's names are compared whole. They may hold a course's numbers before the student's
            // part, which likenessOf would take for Canvas's ids and cut off.
            String likeness = site.certain() ? StudentNames.caseless(site.student()) : likenessOf(site.student());
            if (site.certain() || parts.size() == 1 || !answerTheSameLab(parts)) {
                // The row spells the name as the student's first file does.
                String name =
                        CourseSiteName.of(fileName(parts.get(0))).orElseThrow().student();
                groups.add(new FileGroup(name, likeness, parts));
            } else {
                parts.forEach(part -> groups.add(new FileGroup(stem(part), likeness, List.of(part))));
            }
        });
        groups.sort(Comparator.comparing(group -> group.parts().get(0)));
        return groups;
    }

    private String likenessOf(String name) {
        return StudentNames.caseless(
                incidental.matcher(StudentNames.canonical(name)).replaceAll(""));
    }

    /**
     * Whether two of these files answer the same lab. They may then be two students', as with cs_101_7_ada.zip and
     * cs_101_8_bo.zip.
     */
    private boolean answerTheSameLab(List<Path> parts) {
        List<Work> works = parts.stream().map(Work::read).toList();
        Work together = Work.read(parts);
        return labs.stream()
                .filter(lab -> LikelyOwners.answering(together, lab).size() > 1)
                .anyMatch(lab -> works.stream()
                                .filter(work -> work.answerTo(lab).started())
                                .count()
                        > 1);
    }

    /**
     * A folder's only entry may be the whole class's download. If it looks so, an archive is refused and a folder gets
     * a note.
     */
    private Optional<String> doubtAboutOnlyEntry(Path entry) {
        boolean download = DOWNLOAD.matcher(fileName(entry)).matches()
                && CourseSiteName.of(fileName(entry)).isEmpty();
        if (!download && LikelyOwners.of(Work.read(entry), labs).size() < 2) {
            return Optional.empty();
        }
        if (Files.isDirectory(entry)) {
            return Optional.of("the only submission: if it is the whole class, grade " + entry + " instead");
        }
        throw new BadInput(entry + " seems to hold the whole class. Unpack it, and name the folder that it makes."
                + " If it is one student's, put it in a folder with their name.");
    }

    private static String stem(Path entry) {
        return Files.isDirectory(entry)
                ? fileName(entry)
                : ENDING.matcher(fileName(entry)).replaceFirst("");
    }

    private static String fileName(Path entry) {
        return entry.getFileName().toString();
    }
}
