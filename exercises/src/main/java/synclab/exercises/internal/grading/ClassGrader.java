package synclab.exercises.internal.grading;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.course.StudentMarks;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Graders;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportText;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseLab;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

/**
 * Grades submissions on every lab of a course.
 *
 * @param seeds gives the seed of each lab's cases
 */
public record ClassGrader(Course course, ToLongFunction<Lab> seeds) {
    private static final int MOST_PROBLEMS = 5;

    /** One student may well keep a second copy of an answer. More copies than this suggest several students. */
    private static final int MOST_COPIES = 2;

    /** Returns a row for each entrant, in their order. Whatever is in a submission, it has a result for every lab. */
    public List<GradedStudent> grade(List<Entrant> entrants, Consumer<GradedStudent> onGraded) {
        List<VariantOwner> owners = course.offered().stream().anyMatch(LabInternals::isPersonal)
                ? VariantOwner.of(entrants.stream()
                        .map(entrant ->
                                new Entrant(entrant.handIn(), course.withAliases(entrant.ids()), entrant.handedIn()))
                        .toList())
                : Collections.nCopies(entrants.size(), new VariantOwner("", false, List.of()));
        return Graders.map(
                IntStream.range(0, entrants.size()).boxed().toList(),
                Grader::forStudents,
                (grader, index) -> grade(grader, entrants.get(index), owners.get(index)),
                onGraded);
    }

    private GradedStudent grade(Grader grader, Entrant entrant, VariantOwner owner) {
        Work work = entrant.work();
        List<String> notes = new ArrayList<>(entrant.handIn().doubts());
        List<String> likelyOwners = LikelyOwners.of(work, course.offered());
        if (likelyOwners.size() > MOST_COPIES) {
            notes.add("may hold several students' work: " + StudentNames.few(likelyOwners));
        }
        work.problems().stream().limit(MOST_PROBLEMS).forEach(notes::add);

        List<Report> reports = new ArrayList<>();
        for (Lab lab : course.offered()) {
            reports.add(report(grader, course.forStudent(lab, owner.id()), work, notes));
        }
        boolean personal =
                reports.stream().anyMatch(report -> report.started() && LabInternals.isPersonal(report.lab()));
        if (personal) {
            notes.addAll(owner.notes());
        }
        if (reports.stream().noneMatch(Report::started)) {
            notes.add("no work found" + whatIsThere(work, course.offered()));
        }
        List<String> ids =
                Stream.concat(entrant.names().stream(), Stream.of(owner.id())).toList();
        return new GradedStudent(
                new StudentMarks(
                        entrant.handIn().student(),
                        reports,
                        notes.stream().map(ReportText::harmless).toList()),
                reports.stream()
                        .map(report -> resultOf(report, entrant.handedIn(), ids))
                        .toList(),
                personal && owner.isOnTrust(),
                List.of());
    }

    private Report report(Grader grader, Lab lab, Work work, List<String> notes) {
        long seed = seeds.applyAsLong(lab);
        try {
            Work.Answer answer = work.answerTo(lab);
            answer.doubt().ifPresent(notes::add);
            return grader.grade(lab, answer, seed);
        } catch (BadInput machineFault) {
            // A problem with this machine, such as a missing JDK, would cost every student their marks.
            throw machineFault;
        } catch (RuntimeException | StackOverflowError e) {
            notes.add("lab " + lab.number() + " needs marking by hand: the grader failed with " + e);
            return Report.failingAll(
                    lab,
                    seed,
                    FailureKind.GRADER_FAULT.failure(
                            "a mark", "a fault in the grader", "Ask for this lab to be marked by hand."));
        }
    }

    private LabResult resultOf(Report report, Optional<Instant> handedIn, List<String> ids) {
        CourseLab entry = course.entryOf(report.lab());
        int daysLate = entry.deadline()
                .filter(unused -> report.started())
                .flatMap(deadline -> handedIn.map(time -> deadline.daysLate(time, course.extraDays(report.lab(), ids))))
                .orElse(0);
        return new LabResult(entry, report, daysLate);
    }

    private static String whatIsThere(Work work, List<Lab> labs) {
        List<String> starters = labs.stream()
                .flatMap(lab -> work.candidatesFor(lab).stream())
                .map(Source::name)
                .toList();
        if (!starters.isEmpty()) {
            return ": the starter is unchanged in " + StudentNames.few(starters);
        }
        List<String> files = Stream.concat(work.files().stream().map(Source::name), work.others().stream())
                .toList();
        if (!files.isEmpty()) {
            return ": wanted "
                    + StudentNames.few(labs.stream().map(Lab::fileName).toList()) + ", but it holds only "
                    + StudentNames.few(files);
        }
        return work.problems().isEmpty() ? ": it is empty" : "";
    }
}
