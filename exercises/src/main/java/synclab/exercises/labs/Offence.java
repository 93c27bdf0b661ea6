package synclab.exercises.labs;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.StudentJvm;

/**
 * The first thing that a student's class did wrong in a check.
 *
 * @param thrown a {@link Mismatch} or a {@link Misbehaviour}
 * @param calls the calls that led up to it
 * @param printed the end of what the class had printed by then
 */
record Offence(RuntimeException thrown, List<String> calls, String printed) {
    /** Call it at once, before the JVM is used again. */
    static Offence of(RuntimeException thrown, StudentJvm jvm) {
        if (!(thrown instanceof Mismatch || thrown instanceof Misbehaviour)) {
            throw thrown; // It got past the referee, and so is no fault of the student's.
        }
        return new Offence(thrown, jvm.takeCalls(), jvm.takePrinted());
    }

    /** Whether each repeat would take seconds, or a new JVM. */
    boolean isCostlyToRepeat() {
        return thrown instanceof Misbehaviour misbehaviour
                && misbehaviour.kind() != Misbehaviour.Kind.EXCEPTION
                && misbehaviour.kind() != Misbehaviour.Kind.NULL;
    }

    /** The kind of wrong answer or of misbehaviour, with no guess at its cause. */
    String kind() {
        return failure(UnaryOperator.identity()).mistake();
    }

    Failure failure(UnaryOperator<Mismatch> explain) {
        Failure failure = thrown instanceof Misbehaviour misbehaviour
                ? Failure.of(
                        CodeLab.nameOf(misbehaviour.kind()),
                        "an answer",
                        String.valueOf(thrown.getMessage()),
                        misbehaviour.kind().advice())
                : explain.apply((Mismatch) thrown).failure;
        return failure.in(Optional.empty(), calls, printed);
    }
}
