package synclab.exercises.grading;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Compiled;
import synclab.exercises.child.Source;
import synclab.exercises.child.SourceCompiler;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.labkit.ClassChecks;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.GraderTools;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Mark;

/** Marks answers, one at a time. It holds child JVMs, so close it. */
public final class Grader implements AutoCloseable {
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
            design.requireMarkable(lab.criteria());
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
            Optional<Failure> compileError = ClassChecks.compileError(program);
            if (compileError.isPresent()) {
                return Report.failingAll(lab, seed, compileError.get());
            }
            jvm.load(program);
            jvm.allow(ClassChecks.ALLOWANCE);
            return new Report(lab, seed, ClassChecks.run(lab.criteria(), check -> lab.run(check, jvm, seed)));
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
}
