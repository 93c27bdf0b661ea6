package synclab.exercises.internal.course;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import synclab.exercises.internal.labkit.Digests;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/**
 * The labs that an instructor teaches, and how each counts.
 *
 * @param salt public; with a student's id, it decides that student's variant of each personal lab
 * @param secret seeds the cases that work is graded on. A student's copy of the course has none.
 * @param entries in order of lab number
 * @param isDefault whether this is the course that applies when there is no course file
 */
public record Course(
        String salt,
        Optional<String> secret,
        List<CourseLab> entries,
        List<Extension> extensions,
        List<Alias> aliases,
        boolean isDefault) {
    /** More days for one student, on one lab or on all. */
    public record Extension(String student, OptionalInt lab, int days) {
        boolean covers(Lab other) {
            return lab.orElse(other.number()) == other.number();
        }
    }

    /** An id that a student gave {@code lab init} in place of their own, and that the instructor accepts as theirs. */
    public record Alias(String student, String typed) {}

    /** Every built-in lab, at 10 points, with no due date and no hidden check. */
    public static Course byDefault() {
        return of(LabInternals.builtIn());
    }

    /** These labs, each worth the points of its checks. */
    public static Course of(List<Lab> labs) {
        return new Course(
                "", Optional.empty(), labs.stream().map(CourseLab::plain).toList(), List.of(), List.of(), true);
    }

    /** The labs that can be named. A personal one comes as a sample; see {@link #forStudent}. */
    public List<Lab> offered() {
        return entries.stream().map(CourseLab::lab).toList();
    }

    /** The labs that are meant when none is named. The default course leaves out the personal ones. */
    public List<Lab> labs() {
        return offered().stream()
                .filter(lab -> !isDefault || !LabInternals.isPersonal(lab))
                .toList();
    }

    public CourseLab entryOf(Lab lab) {
        return entries.stream()
                .filter(entry -> entry.lab().number() == lab.number())
                .findFirst()
                .orElseThrow();
    }

    /** The same course with only these of its labs, and only the extensions that bear on them. */
    public Course only(List<Lab> labs) {
        List<Extension> kept = extensions.stream()
                .filter(extension -> labs.stream().anyMatch(extension::covers))
                .toList();
        return new Course(salt, secret, labs.stream().map(this::entryOf).toList(), kept, aliases, isDefault);
    }

    /** That student's variant of the lab, with all its checks. */
    public Lab forStudent(Lab lab, String student) {
        return LabInternals.forVariant(lab, new Variant(salt, student));
    }

    /** Each lab has a seed of its own, so one that leaks from an autograder gives away no other. */
    public long seedOf(Lab lab) {
        return secret.map(text -> Digests.numberOf(text, lab.folder())).orElse(Labs.PUBLIC_SEED);
    }

    /** The longest extension that a student with any of these ids has on this lab. */
    public int extraDays(Lab lab, Collection<String> ids) {
        return extensions.stream()
                .filter(extension -> ids.contains(extension.student()))
                .filter(extension -> extension.covers(lab))
                .mapToInt(Extension::days)
                .max()
                .orElse(0);
    }

    /** A student's ids, and then the aliases of any of them. */
    public List<String> withAliases(List<String> ids) {
        return Stream.concat(
                        ids.stream(),
                        aliases.stream()
                                .filter(alias -> ids.contains(alias.student()))
                                .map(Alias::typed))
                .distinct()
                .toList();
    }

    public int points() {
        return entries.stream().mapToInt(CourseLab::points).sum();
    }
}
