package synclab.exercises.course;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportText;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

/**
 * One submission, graded.
 *
 * @param notes what a person should look at before trusting the marks
 */
public record StudentMarks(String student, List<Report> reports, List<String> notes) {
    private static final int MOST_PROBLEMS = 5;

    /** Whatever is in the submission, there is a report for every lab. */
    static StudentMarks of(Grader grader, String student, Work work, List<String> doubts, List<Lab> labs, long seed) {
        List<String> notes = new ArrayList<>(doubts);
        work.problems().stream().limit(MOST_PROBLEMS).forEach(notes::add);
        List<Report> reports = new ArrayList<>();
        for (Lab lab : labs) {
            try {
                Work.Answer answer = work.answerTo(lab);
                answer.doubt().ifPresent(notes::add);
                reports.add(grader.grade(lab, answer, seed));
            } catch (BadInput machineFault) {
                // A problem with this machine, such as a missing JDK, would cost every student their marks.
                throw machineFault;
            } catch (RuntimeException | StackOverflowError e) {
                notes.add("lab " + lab.number() + " needs marking by hand: the grader failed with " + e);
                reports.add(Report.failingAll(
                        lab,
                        seed,
                        FailureKind.GRADER_FAULT.failure(
                                "a mark", "a fault in the grader", "Ask for this lab to be marked by hand.")));
            }
        }
        if (reports.stream().noneMatch(Report::started)) {
            notes.add("no work found" + whatIsThere(work, labs));
        }
        return new StudentMarks(
                student, reports, notes.stream().map(ReportText::harmless).toList());
    }

    int total() {
        return reports.stream().mapToInt(Report::score).sum();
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
