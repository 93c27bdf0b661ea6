package synclab.exercises.grading;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Compiled;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.Source;
import synclab.exercises.child.SourceCompiler;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.GraderTools;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Mark;

/** Marks answers, one at a time. It holds child JVMs, so close it. */
public final class Grader implements AutoCloseable {
    /** The time allowed for all of one answer's calls together. A right answer needs about a second. */
    private static final Duration ALLOWANCE = Duration.ofSeconds(30);

    private static final int MOST_TIMEOUTS = 3;

    private final boolean sharesJvm;
    private final GraderTools tools = new GraderTools();
    private @Nullable StudentJvm shared;

    private Grader(boolean sharesJvm) {
        this.sharesJvm = sharesJvm;
    }

    /** Gives each answer a JVM of its own, so that nothing one leaves running can touch the next. */
    public static Grader forStudents() {
        return new Grader(false);
    }

    /** Runs all answers in one JVM, which is quicker, and safe for the course's own. */
    public static Grader forOwnAnswers() {
        return new Grader(true);
    }

    /** Marks an answer. An unchanged starter is not run, and is reported as not started. */
    public Report grade(Lab lab, Work.Answer answer, long seed) {
        if (answer.started() || answer.sources().isEmpty()) {
            return grade(lab, answer.sources(), seed);
        }
        return Report.failingAll(
                lab,
                seed,
                FailureKind.NOT_STARTED.failure(
                        "your work",
                        "the starter, unchanged",
                        "Read README.md in " + lab.folder() + ", and edit " + lab.fileName() + "."));
    }

    public Report grade(Lab lab, List<Source> sources, long seed) {
        if (sources.isEmpty()) {
            return Report.failingAll(
                    lab,
                    seed,
                    FailureKind.NOT_STARTED.failure(
                            lab.fileName(), "no such file", "Nothing was found that answers this lab."));
        }
        if (LabInternals.definitionOf(lab) instanceof DesignLabDefinition design) {
            List<Mark> marks = design.mark(new MarkingJob(sources, seed, tools));
            return new Report(
                    lab,
                    seed,
                    marks.stream()
                            .filter(mark -> lab.criteria().contains(mark.criterion()))
                            .toList());
        }
        return gradeClass((CodeLab) lab, sources, seed);
    }

    private Report gradeClass(CodeLab lab, List<Source> sources, long seed) {
        SourceCompiler compiler = tools.compiler();
        // Three slow things overlap: the compiler runs, the student's JVM starts, and this JVM loads the engine's
        // classes.
        CompletableFuture<?> rehearsal = CompletableFuture.runAsync(lab::rehearse);
        StudentJvm jvm = shared == null ? new StudentJvm() : shared;
        try {
            Compiled program = compiler.compile(sources);
            rehearsal.join();
            if (!program.errors().isEmpty()) {
                return Report.failingAll(
                        lab,
                        seed,
                        FailureKind.COMPILE_ERROR.failure(
                                "Java 17 that compiles",
                                String.join("\n", program.errors()),
                                "Nothing can run until it compiles. Start with the first error."));
            }
            jvm.load(program);
            jvm.allow(ALLOWANCE);
            return new Report(lab, seed, runChecks(lab, jvm, seed));
        } finally {
            if (sharesJvm) {
                shared = jvm;
            } else {
                jvm.close();
            }
        }
    }

    @Override
    public void close() {
        tools.close();
        if (shared != null) {
            shared.close();
        }
    }

    private static List<Mark> runChecks(CodeLab lab, StudentJvm jvm, long seed) {
        Failure skipped = FailureKind.OUT_OF_TIME.failure(
                "an answer",
                "not run, after " + MOST_TIMEOUTS + " checks ran out of time",
                Misbehaviour.Kind.TIME.advice());
        List<Mark> marks = new ArrayList<>();
        int timeouts = 0;
        for (Criterion check : lab.criteria()) {
            Mark mark = timeouts < MOST_TIMEOUTS ? lab.run(check, jvm, seed) : Mark.failed(check, skipped);
            if (mark.failure().filter(FailureKind.OUT_OF_TIME::matches).isPresent()) {
                timeouts++;
            }
            marks.add(mark);
        }
        return marks;
    }
}
