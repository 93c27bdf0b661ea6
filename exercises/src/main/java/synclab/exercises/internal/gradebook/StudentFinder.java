package synclab.exercises.internal.gradebook;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import synclab.exercises.course.HandIn;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.grading.SubmissionFolder;
import synclab.exercises.internal.submissions.CourseSiteName;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;

/** Looks one submission up in a class list, on the best evidence that it has. */
final class StudentFinder {
    /** A shorter number in a name is more likely a lab's or a copy's than a student's. */
    private static final int SHORTEST_NUMBERED_ID = 4;

    private static final int SHORTEST_MISTYPED_ID = 5;
    private static final Pattern WORD = Pattern.compile("[^\\s_,()\\[\\]-]+");

    /** What may stand beside an id in a file's name without suggesting that the id is part of a person's name. */
    private static final Pattern FILLER =
            Pattern.compile("(?:[\\s_,()\\[\\]-]|\\d|synclab|labs?|submission|final|late)*+");

    private final ClassList list;
    private final List<String> labFiles;
    private final Map<String, Set<Student>> byName = new HashMap<>();

    StudentFinder(ClassList list, List<Lab> labs) {
        this.list = list;
        this.labFiles = labs.stream()
                .map(lab -> StudentNames.caseless(lab.fileName()).replaceFirst("\\.\\w+$", ""))
                .toList();
        for (Student student : list.students()) {
            for (String name : spellingsOf(student)) {
                byName.computeIfAbsent(name, unused -> new LinkedHashSet<>()).add(student);
            }
        }
    }

    Claim claimOf(HandIn handIn) {
        List<String> declared = StudentIds.declaredIn(Work.read(handIn.parts()));
        Optional<CourseSiteName> site = CourseSiteName.of(handIn);
        Optional<CourseSiteName> numbered = site.filter(this::isNumberedAsTheList);
        List<Student> bySiteId =
                numbered.map(name -> list.withSiteId(name.number())).orElse(List.of());
        if (!bySiteId.isEmpty()) {
            return new Claim(handIn, bySiteId, Claim.Evidence.SITE_ID, declared);
        }
        List<Student> byId =
                site.map(name -> byIdIn(name, handIn)).orElseGet(() -> byIdIn(SubmissionFolder.stemOf(handIn)));
        // A number that the site's own list lacks is that of someone outside the class, whatever their files say.
        if (!byId.isEmpty() || numbered.isPresent()) {
            return new Claim(handIn, byId, Claim.Evidence.ID_IN_NAME, declared);
        }
        List<Student> namesakes = site.filter(name -> name.site() == CourseSiteName.Site.MOODLE)
                .map(name -> List.copyOf(byName.getOrDefault(plainName(name.person()), Set.of())))
                .orElse(List.of());
        List<Student> byDeclaration = declared.stream()
                .limit(1)
                .flatMap(id -> list.withId(id).stream())
                .filter(student -> namesakes.isEmpty() || namesakes.contains(student))
                .toList();
        return namesakes.size() == 1 || byDeclaration.isEmpty()
                ? new Claim(handIn, namesakes, Claim.Evidence.FULL_NAME, declared)
                : new Claim(handIn, byDeclaration, Claim.Evidence.DECLARED_ID, declared);
    }

    /** Whether anything hints that a submission which matched nobody is this student's. It is no ground for a mark. */
    static boolean resembles(Claim claim, Student student) {
        List<String> words = wordsOf(SubmissionFolder.stemOf(claim.handIn()));
        LevenshteinDistance oneSlip = new LevenshteinDistance(1);
        return claim.students().contains(student)
                || Stream.concat(words.stream(), claim.declaredIds().stream())
                        .anyMatch(word -> student.ids().stream()
                                .anyMatch(id -> Student.keyOf(id).equals(Student.keyOf(word))
                                        || (id.length() >= SHORTEST_MISTYPED_ID && oneSlip.apply(id, word) >= 0)))
                || wordsOf(student.name()).stream().anyMatch(word -> word.length() > 2 && words.contains(word))
                || hasNameOf(claim.handIn().student(), student);
    }

    /** Whether the text has every word of the student's name, however they are ordered or run together. */
    static boolean hasNameOf(String text, Student student) {
        return !student.nameParts().isEmpty()
                && wordsOf(student.name()).stream()
                        .map(StudentFinder::unaccented)
                        .allMatch(unaccented(text)::contains);
    }

    /** A site or an archiver may drop the accents from a file's name. */
    private static String unaccented(String text) {
        return Normalizer.normalize(Headings.fold(text), Normalizer.Form.NFD)
                .replaceAll("\\p{InCombiningDiacriticalMarks}", "");
    }

    private boolean isNumberedAsTheList(CourseSiteName name) {
        return !name.number().isEmpty()
                && list.site() == (name.site() == CourseSiteName.Site.CANVAS ? Site.CANVAS : Site.MOODLE_WORKSHEET);
    }

    /** A site's number is not compared with other kinds of id, since it could equal one of those by chance. */
    private List<Student> byIdIn(CourseSiteName name, HandIn handIn) {
        List<Student> byPerson = withAnyId(wordsOf(name.person()).stream().filter(StudentFinder::cannotBeAName));
        return switch (name.site()) {
            case MOODLE -> byPerson;
            // The username follows the assignment's name, and either may hold an underscore.
            case BLACKBOARD ->
                IntStream.range(1, name.student().length())
                        .filter(index -> name.student().charAt(index - 1) == '_')
                        .mapToObj(index -> list.withId(name.student().substring(index)))
                        .filter(students -> !students.isEmpty())
                        .findFirst()
                        .orElse(List.of());
            // A plain list may hold Canvas's ids. The name beside the number shows whether it does.
            case CANVAS ->
                !byPerson.isEmpty()
                        ? byPerson
                        : list.withId(name.number()).stream()
                                .filter(student ->
                                        student.nameParts().isEmpty() || hasNameOf(handIn.student(), student))
                                .toList();
        };
    }

    /** Finds an id that is the whole name, or is set off within it, as in {@code lab3_ab1234}. */
    private List<Student> byIdIn(String fileName) {
        String name = StudentIds.canonical(fileName);
        if (!list.withId(name).isEmpty()) {
            return list.withId(name);
        }
        List<MatchResult> words = WORD.matcher(name).results().toList();
        List<String> candidates = new ArrayList<>();
        for (int first = 0; first < words.size(); first++) {
            for (MatchResult last : words.subList(first, words.size())) {
                String span = name.substring(words.get(first).start(), last.end());
                String rest = name.substring(0, words.get(first).start()) + name.substring(last.end());
                if (cannotBeAName(span) || (!isFiller(span) && isFiller(rest))) {
                    candidates.add(span);
                }
            }
        }
        return withAnyId(candidates.stream());
    }

    private boolean isFiller(String text) {
        return FILLER.matcher(labFiles.stream().reduce(text, (rest, file) -> rest.replace(file, "")))
                .matches();
    }

    private List<Student> withAnyId(Stream<String> ids) {
        return ids.flatMap(id -> list.withId(id).stream()).distinct().toList();
    }

    private static boolean cannotBeAName(String text) {
        return Student.keyOf(text).length() >= SHORTEST_NUMBERED_ID && text.matches(".*[\\d@].*");
    }

    /** A site chooses which name comes first. Chinese names are written with the family's first, and no space. */
    private static List<String> spellingsOf(Student student) {
        List<String> parts = student.nameParts();
        Stream<String> names = parts.size() == 2
                ? Stream.of(student.name(), parts.get(1) + " " + parts.get(0), parts.get(1) + parts.get(0))
                : parts.stream();
        return names.map(StudentFinder::plainName).toList();
    }

    /** Moodle takes some punctuation out of a name to make a folder's. */
    private static String plainName(String name) {
        return wordsOf(name).stream().map(Headings::fold).collect(joining(" "));
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(StudentNames.caseless(text))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
