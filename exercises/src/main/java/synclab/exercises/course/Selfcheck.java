package synclab.exercises.course;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Graders;
import synclab.exercises.grading.Report;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/** Tests the grader by marking the course's own starters, solutions and wrong answers. */
public final class Selfcheck {
    private static final String STARTER = "starter";
    private static final String COPIED = "copied";

    /** Whether one answer got the marks and the diagnosis that it should. */
    public record Finding(Lab lab, String answer, long seed, boolean ok, String detail) {}

    /** {@code classmate} is the same lab in another student's variant, if the lab is personal. */
    private record Job(Lab lab, Lab classmate, String answer, long seed) {}

    private Selfcheck() {}

    /**
     * Checks on each seed that the starter earns 0, the solutions earn full marks, and each wrong answer gets its own
     * diagnosis. In a personal lab, another student's solution must not pass.
     */
    public static List<Finding> run(List<Lab> labs, List<Long> seeds, Consumer<Finding> onFinding) {
        List<Job> jobs = new ArrayList<>();
        Map<Integer, Lab> previous = new HashMap<>();
        for (Lab lab : labs) {
            Lab classmate =
                    previous.getOrDefault(lab.number(), LabInternals.forVariant(lab, new Variant("", "classmate")));
            previous.put(lab.number(), lab);
            for (String answer : answersOf(lab)) {
                seeds.forEach(seed -> jobs.add(new Job(lab, classmate, answer, seed)));
            }
        }
        return Graders.map(jobs, Grader::forOwnAnswers, Selfcheck::check, onFinding);
    }

    /** The name of each finding that {@link #run} makes about this lab. */
    public static List<String> answersOf(Lab lab) {
        List<String> names = new ArrayList<>(List.of(STARTER));
        names.addAll(LabInternals.definitionOf(lab).answerNames());
        if (LabInternals.isPersonal(lab)) {
            names.add(COPIED);
        }
        names.addAll(auditsOf(lab).keySet());
        return List.copyOf(names);
    }

    private static Finding check(Grader grader, Job job) {
        Supplier<DesignLabDefinition.Audit> test = auditsOf(job.lab()).get(job.answer());
        if (test != null) {
            DesignLabDefinition.Audit audit = test.get();
            return new Finding(job.lab(), job.answer(), job.seed(), audit.ok(), audit.detail());
        }
        LabDefinition definition = LabInternals.definitionOf(job.lab());
        List<Source> files = switch (job.answer()) {
            case STARTER -> definition.starters();
            case COPIED -> LabInternals.definitionOf(job.classmate()).answer(Labs.SOLUTIONS.get(0));
            default -> definition.answer(job.answer());
        };
        return judge(job.answer(), grader.grade(job.lab(), files, job.seed()));
    }

    private static Map<String, Supplier<DesignLabDefinition.Audit>> auditsOf(Lab lab) {
        return LabInternals.definitionOf(lab) instanceof DesignLabDefinition design ? design.audits() : Map.of();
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
        Optional<Failure> stopped =
                report.failures().stream().filter(FailureKind::preventedRunning).findFirst();
        String outcome = (diagnoses.isEmpty()
                        ? score
                        : diagnoses.stream().map(Selfcheck::describe).collect(joining(", ", score + "; fails ", "")))
                + stopped.flatMap(failure -> failure.actual().lines().findFirst())
                        .map(why -> " (" + why + ")")
                        .orElse("");
        Optional<Lab.WrongAnswer> meant = lab.wrongAnswers().stream()
                .filter(wrong -> wrong.mistake().equals(answer))
                .findFirst();
        if (meant.isPresent()) {
            if (!LabInternals.definitionOf(lab).namesMistakes()) {
                String check = meant.get().check();
                boolean ok = stopped.isEmpty()
                        && diagnoses.stream().anyMatch(found -> found.check().equals(check));
                return new Finding(
                        lab, answer, report.seed(), ok, ok ? outcome : outcome + "; should run, and fail " + check);
            }
            boolean ok = diagnoses.contains(meant.get());
            return new Finding(
                    lab, answer, report.seed(), ok, ok ? outcome : outcome + "; should fail " + describe(meant.get()));
        }
        if (answer.equals(COPIED)) {
            return new Finding(lab, answer, report.seed(), !report.passed(), score);
        }
        boolean ok = answer.equals(STARTER) ? stopped.isEmpty() && report.score() == 0 : report.passed();
        String wanted = answer.equals(STARTER) ? "; should run, and earn 0" : "";
        return new Finding(lab, answer, report.seed(), ok, ok ? score : outcome + wanted);
    }

    private static String describe(Lab.WrongAnswer diagnosis) {
        return diagnosis.check() + " as " + diagnosis.mistake();
    }
}
