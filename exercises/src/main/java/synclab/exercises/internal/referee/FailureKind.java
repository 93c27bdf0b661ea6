package synclab.exercises.internal.referee;

import synclab.exercises.child.Misbehaviour;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Failure;

/**
 * The failures that the grader reports for itself, whatever the lab's rules are. Every other {@link Failure#mistake}
 * is a name that is only shown and counted, such as a referee's {@code stale-snapshot}.
 */
public enum FailureKind {
    /** There is no answer, or it is the unchanged starter. */
    NOT_STARTED("not-started"),
    COMPILE_ERROR("compile-error"),
    /** The answer is a scenario file that does not parse. */
    UNREADABLE("unreadable"),
    /** No class has the lab's interface and constructor. */
    WRONG_SHAPE(CodeLab.nameOf(Misbehaviour.Kind.WRONG_SHAPE)),
    OUT_OF_TIME(CodeLab.nameOf(Misbehaviour.Kind.TIME)),
    /** The referee accepted every answer, but the scenario failed one of its own checks. */
    GAME_FAILS("game-fails"),
    /** The grader itself threw an exception. */
    GRADER_FAULT("grader-fault");

    private final String mistake;

    FailureKind(String mistake) {
        this.mistake = mistake;
    }

    /** Whether the failure says that the answer could not be started, and so nothing about what it does. */
    public static boolean preventedRunning(Failure failure) {
        return COMPILE_ERROR.matches(failure) || UNREADABLE.matches(failure) || WRONG_SHAPE.matches(failure);
    }

    public Failure failure(String expected, String actual, String cause) {
        return Failure.of(mistake, expected, actual, cause);
    }

    public boolean matches(Failure failure) {
        return failure.mistake().equals(mistake);
    }
}
