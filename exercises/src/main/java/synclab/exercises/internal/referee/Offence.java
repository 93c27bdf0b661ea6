package synclab.exercises.internal.referee;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Failure;

/**
 * The first thing that a student's class did wrong in a check.
 *
 * @param thrown a {@link Mismatch} or a {@link Misbehaviour}
 * @param calls the calls that led up to it
 * @param printed the end of what the class had printed by then
 */
public record Offence(RuntimeException thrown, List<String> calls, String printed) {
    /** Takes the calls and the printed text from {@code jvm}, so call this before the JVM is used again. */
    public static Offence of(RuntimeException thrown, StudentJvm jvm) {
        if (!(thrown instanceof Mismatch || thrown instanceof Misbehaviour)) {
            // Any other exception is a bug in the grader or the engine, and not the student's mistake.
            throw thrown;
        }
        return new Offence(thrown, jvm.takeCalls(), jvm.takePrinted());
    }

    /** Whether provoking this again would take seconds or need a new JVM, which rules out shrinking and diagnosis. */
    public boolean isCostlyToRepeat() {
        return thrown instanceof Misbehaviour misbehaviour
                && misbehaviour.kind() != Misbehaviour.Kind.EXCEPTION
                && misbehaviour.kind() != Misbehaviour.Kind.NULL;
    }

    /** The name of the broken rule or the misbehaviour, before any cause has been diagnosed. */
    public String mistake() {
        return failure(UnaryOperator.identity()).mistake();
    }

    public Failure failure(UnaryOperator<Mismatch> explain) {
        Failure failure = thrown instanceof Misbehaviour misbehaviour
                ? Failure.of(
                        CodeLab.nameOf(misbehaviour.kind()),
                        "an answer",
                        String.valueOf(thrown.getMessage()),
                        misbehaviour.kind().advice())
                : explain.apply((Mismatch) thrown).failure();
        return new Failure(
                failure.mistake(),
                failure.expected(),
                failure.actual(),
                failure.cause(),
                Optional.empty(),
                calls,
                printed);
    }
}
