package synclab.exercises.internal.labkit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import synclab.exercises.child.Compiled;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;

/** What every lab whose answer is a class does alike: its limits on time, and its report of a compile error. */
public final class ClassChecks {
    /** The time allowed for all of one answer's calls together. A right answer needs about a second. */
    public static final Duration ALLOWANCE = Duration.ofSeconds(30);

    private static final int MOST_TIMEOUTS = 3;

    private ClassChecks() {}

    public static Optional<Failure> compileError(Compiled program) {
        return program.errors().isEmpty()
                ? Optional.empty()
                : Optional.of(FailureKind.COMPILE_ERROR.failure(
                        "Java 17 that compiles",
                        String.join("\n", program.errors()),
                        "Nothing can run until it compiles. Start with the first error."));
    }

    /** Runs the checks in order, until too many have run out of time. */
    public static List<Mark> run(List<Criterion> checks, Function<Criterion, Mark> runOne) {
        Failure skipped = FailureKind.OUT_OF_TIME.failure(
                "an answer",
                "not run, after " + MOST_TIMEOUTS + " checks ran out of time",
                Misbehaviour.Kind.TIME.advice());
        List<Mark> marks = new ArrayList<>();
        int timeouts = 0;
        for (Criterion check : checks) {
            Mark mark = timeouts < MOST_TIMEOUTS ? runOne.apply(check) : Mark.failed(check, skipped);
            if (mark.failure().filter(FailureKind.OUT_OF_TIME::matches).isPresent()) {
                timeouts++;
            }
            marks.add(mark);
        }
        return marks;
    }
}
