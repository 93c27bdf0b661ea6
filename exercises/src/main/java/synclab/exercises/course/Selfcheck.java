package synclab.exercises.course;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Graders;
import synclab.exercises.grading.Report;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/** Tests the grader by marking the course's own starters, solutions and wrong answers. */
public final class Selfcheck {
    private static final String STARTER = "starter";

    /** Whether one answer got the marks and the diagnosis that it should. */
    public record Finding(Lab lab, String answer, long seed, boolean ok, String detail) {}

    private record Job(Lab lab, String answer, long seed) {}

    private Selfcheck() {}

    /**
     * Checks on each seed that the starter earns 0, both solutions earn full marks, and each wrong answer gets its own
     * diagnosis.
     */
    public static List<Finding> run(List<Lab> labs, List<Long> seeds, Consumer<Finding> onFinding) {
        List<Job> jobs = new ArrayList<>();
        for (Lab lab : labs) {
            for (String answer : answersOf(lab)) {
                seeds.forEach(seed -> jobs.add(new Job(lab, answer, seed)));
            }
        }
        return Graders.map(
                jobs,
                Grader::forOwnAnswers,
                (grader, job) -> {
                    Source source = job.answer().equals(STARTER)
                            ? job.lab().starter()
                            : job.lab().answer(job.answer());
                    return judge(job.answer(), grader.grade(job.lab(), List.of(source), job.seed()));
                },
                onFinding);
    }

    public static List<String> answersOf(Lab lab) {
        return Stream.of(
                        List.of(STARTER),
                        Labs.SOLUTIONS,
                        lab.wrongAnswers().stream()
                                .map(Lab.WrongAnswer::mistake)
                                .toList())
                .flatMap(List::stream)
                .toList();
    }

    /** Compares the report on one of the lab's own answers with what that answer is meant to get. */
    static Finding judge(String answer, Report report) {
        Lab lab = report.lab();
        List<Lab.WrongAnswer> diagnoses = report.marks().stream()
                .flatMap(mark -> mark.failure().stream()
                        .map(failure -> new Lab.WrongAnswer(
                                failure.mistake(), mark.criterion().name())))
                .toList();
        String score = report.score() + " of " + lab.maxScore();
        String outcome = diagnoses.isEmpty()
                ? score
                : diagnoses.stream().map(Selfcheck::describe).collect(joining(", ", score + "; fails ", ""));
        Optional<Lab.WrongAnswer> meant = lab.wrongAnswers().stream()
                .filter(wrong -> wrong.mistake().equals(answer))
                .findFirst();
        if (meant.isPresent()) {
            boolean ok = diagnoses.contains(meant.get());
            return new Finding(
                    lab, answer, report.seed(), ok, ok ? outcome : outcome + "; should fail " + describe(meant.get()));
        }
        boolean ran = report.failures().stream().noneMatch(FailureKind::preventedRunning);
        boolean ok = answer.equals(STARTER) ? ran && report.score() == 0 : report.passed();
        return new Finding(lab, answer, report.seed(), ok, ok ? score : outcome);
    }

    private static String describe(Lab.WrongAnswer diagnosis) {
        return diagnosis.check() + " as " + diagnosis.mistake();
    }
}
