package synclab.exercises.internal.gradebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.course.HandIn;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.grading.MarkSheets;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;

/** Which submission is whose, in a whole class. Where there is any doubt, a student gets a note and no mark. */
public final class Matching {
    private final ClassList list;
    private final List<Claim> claims;

    /** A student's best submissions. One that is on trust is here only if that student has no other kind. */
    private final Map<Student, List<Claim>> byStudent = new HashMap<>();

    private final List<Claim> unmatched;

    public Matching(ClassList list, List<HandIn> handIns, List<Lab> labs) {
        this.list = list;
        this.claims =
                handIns.stream().map(new StudentFinder(list, labs)::claimOf).toList();
        claims.stream()
                .filter(claim -> claim.students().size() == 1)
                .forEach(claim -> byStudent
                        .computeIfAbsent(claim.students().get(0), unused -> new ArrayList<>())
                        .add(claim));
        for (List<Claim> rivals : byStudent.values()) {
            if (!rivals.stream().allMatch(Claim::isOnTrust)) {
                rivals.removeIf(Claim::isOnTrust);
            }
        }
        this.unmatched =
                claims.stream().filter(claim -> ownerOf(claim).isEmpty()).toList();
    }

    /** One for each hand-in, in their order, with its student's ids. */
    public List<Entrant> entrants() {
        return claims.stream()
                .map(claim -> new Entrant(
                        claim.handIn(),
                        ownerOf(claim).map(owner -> idsOf(owner, claim)).orElse(List.of()),
                        Optional.empty()))
                .toList();
    }

    /**
     * The rows of the marks: those that were graded, with whose each is, and then one for each student who has none.
     *
     * @param graded one for each hand-in, in their order
     */
    public MarkSheets sheets(Course course, List<GradedStudent> graded) {
        List<GradedStudent> rows = new ArrayList<>();
        List<List<String>> identities = new ArrayList<>();
        for (int index = 0; index < claims.size(); index++) {
            Claim claim = claims.get(index);
            rows.add(graded.get(index).withPrivateNotes(notesOn(claim)));
            identities.add(ownerOf(claim)
                    .map(owner ->
                            List.of(owner.id(), owner.name(), claim.evidence().label()))
                    .orElse(List.of("", "", "")));
        }
        for (Student student : absent()) {
            String note = doubtAboutAbsence(student).orElse("submitted nothing");
            rows.add(GradedStudent.absent(course, student.id()).withPrivateNotes(List.of(note)));
            identities.add(List.of(student.id(), student.name(), ""));
        }
        return new MarkSheets(course, rows, List.of("id", "name", "matched_by"), identities);
    }

    /** What the instructor is told of the class as a whole. The details are in the rows' notes. */
    public List<String> summary() {
        List<String> lines = new ArrayList<>();
        lines.add("Read " + list.table().file() + " as " + list.site().description() + ". Matched "
                + (claims.size() - unmatched.size())
                + " of " + claims.size() + " submissions; " + absent().size() + " of "
                + list.students().stream().filter(Student::owesWork).count() + " students have none.");
        lines.addAll(list.problems());
        List<String> byName = matchedOn(Claim.Evidence.FULL_NAME);
        if (!byName.isEmpty()) {
            lines.add("Matched " + byName.size()
                    + " by exact full name alone. The number in a Moodle folder's name is only in the"
                    + " assignment's grading worksheet; give that as the roster to match by id.");
        }
        List<String> onTrust = matchedOn(Claim.Evidence.DECLARED_ID);
        if (!onTrust.isEmpty()) {
            lines.add("Matched " + onTrust.size() + " on trust, by the id that their own files declare: "
                    + StudentNames.few(onTrust) + ".");
        }
        if (!unmatched.isEmpty() && !absent().isEmpty()) {
            lines.add(
                    "A submission that matched nobody may be the work of a student who has none. Check those below, and name each by its student's id.");
        }
        return lines;
    }

    /** Warns of each extension or alias on these labs that is for nobody in the class, and so does nothing. */
    public List<String> strangersIn(Course course) {
        List<String> strangers = Stream.concat(
                        course.extensions().stream().map(Course.Extension::student),
                        course.aliases().stream().map(Course.Alias::student))
                .filter(id -> !knows(id))
                .distinct()
                .toList();
        return strangers.isEmpty()
                ? List.of()
                : List.of("Warning: the course file has an extension or an alias for "
                        + ReportText.harmless(StudentNames.few(strangers)) + ", but the roster has no such id.");
    }

    /** Whether a student has this id, spelled as the course file must spell it. */
    boolean knows(String id) {
        return list.students().stream().anyMatch(student -> student.ids().contains(id));
    }

    ClassList list() {
        return list;
    }

    boolean matchedNobody() {
        return byStudent.isEmpty();
    }

    List<Claim> claimsOf(Student student) {
        return byStudent.getOrDefault(student, List.of());
    }

    /** Whose the hand-in at this place in the order is. */
    Optional<Student> ownerOf(int index) {
        return ownerOf(claims.get(index));
    }

    /** Why a student who has no submission may have handed one in all the same. */
    Optional<String> doubtAboutAbsence(Student student) {
        List<String> likely = namesOf(unmatched.stream().filter(claim -> StudentFinder.resembles(claim, student)));
        if (!likely.isEmpty()) {
            return Optional.of("no submission matched, but theirs may be " + StudentNames.few(likely));
        }
        return student.handedIn().isEmpty()
                ? Optional.empty()
                : Optional.of("Moodle has a submission of " + student.handedIn() + ", but it is not in the folder");
    }

    private List<Student> absent() {
        return list.students().stream()
                .filter(student -> student.owesWork() && claimsOf(student).isEmpty())
                .toList();
    }

    private Optional<Student> ownerOf(Claim claim) {
        return claim.students().stream()
                .filter(student -> claimsOf(student).contains(claim))
                .findFirst();
    }

    /** A variant is drawn from the id as it was typed, so that spelling counts too, even if the list has lost its zeros. */
    private static List<String> idsOf(Student owner, Claim claim) {
        List<String> keys = owner.ids().stream().map(Student::keyOf).toList();
        return Stream.concat(
                        owner.ids().stream(),
                        claim.declaredIds().stream().filter(id -> keys.contains(Student.keyOf(id))))
                .distinct()
                .toList();
    }

    private List<String> notesOn(Claim claim) {
        Optional<Student> owner = ownerOf(claim);
        if (owner.isEmpty()) {
            return List.of("not matched: " + whyUnmatched(claim));
        }
        Student student = owner.get();
        List<Claim> rivals = claimsOf(student);
        if (rivals.size() > 1) {
            return List.of(student.shown() + " has " + rivals.size() + " submissions, and so no mark in the gradebook: "
                    + StudentNames.few(namesOf(rivals.stream())) + ". Remove all but one, or put them in one folder");
        }
        // A group's download has the group's number, which may equal some student's.
        boolean otherName = claim.evidence() == Claim.Evidence.SITE_ID
                && !student.nameParts().isEmpty()
                && !StudentFinder.hasNameOf(claim.handIn().student(), student);
        return otherName ? List.of("has the number of " + student.shown() + ", but another name") : List.of();
    }

    private String whyUnmatched(Claim claim) {
        List<Student> students = claim.students();
        if (students.isEmpty()) {
            return "no student in the roster fits its name"
                    + (claim.declaredIds().isEmpty()
                            ? ""
                            : " (its files say " + claim.declaredIds().get(0) + ")");
        }
        return students.size() > 1
                ? "it fits "
                        + StudentNames.few(students.stream().map(Student::shown).toList())
                : "its files say " + students.get(0).shown() + ", who handed in "
                        + StudentNames.few(namesOf(claimsOf(students.get(0)).stream()));
    }

    private List<String> matchedOn(Claim.Evidence evidence) {
        return namesOf(claims.stream()
                .filter(claim -> claim.evidence() == evidence && ownerOf(claim).isPresent()));
    }

    private static List<String> namesOf(Stream<Claim> claims) {
        return claims.map(claim -> ReportText.harmless(claim.handIn().student()))
                .toList();
    }
}
