package synclab.exercises.internal.pipe;

/** How each argument of a student's constructor reaches the child JVM: as a copy, or as a proxy that calls back. */
public final class ConstructorArguments {
    private ConstructorArguments() {}

    /** Ints and records are copied to the child. Anything else stays in the parent, and the child calls it there. */
    public static boolean isCallback(Object argument) {
        return !(argument instanceof Integer || argument instanceof Record);
    }

    /** The type of the parameter that takes this argument: int, the interface that it implements, or else its class. */
    public static Class<?> typeOf(Object argument) {
        if (argument instanceof Integer) {
            return int.class;
        }
        Class<?>[] interfaces = argument.getClass().getInterfaces();
        return interfaces.length > 0 ? interfaces[0] : argument.getClass();
    }
}
