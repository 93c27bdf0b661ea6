package synclab.exercises.child;

/**
 * Student code did something other than return an answer. Either JVM may find that out. {@link StudentJvm} passes it on
 * to its callers as a {@link Misbehaviour}, which only its own package can construct.
 */
final class StudentFault extends RuntimeException {
    private final Misbehaviour.Kind kind;

    StudentFault(Misbehaviour.Kind kind, String what) {
        super(what);
        this.kind = kind;
    }

    Misbehaviour.Kind kind() {
        return kind;
    }
}
