package synclab.exercises.internal.pipe;

import synclab.exercises.child.Misbehaviour;

/**
 * Student code did something other than return an answer. Either JVM may find that out. {@code StudentJvm} passes it on
 * to its callers as a {@link Misbehaviour}, which only its own package can construct.
 */
public final class StudentFault extends RuntimeException {
    private final Misbehaviour.Kind kind;

    public StudentFault(Misbehaviour.Kind kind, String what) {
        super(what);
        this.kind = kind;
    }

    public Misbehaviour.Kind kind() {
        return kind;
    }
}
