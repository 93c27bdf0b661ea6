package synclab.exercises.internal.pipe;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a method by the name that a frame carries. The name is enough, because no interface that crosses the pipe has
 * overloads.
 */
public final class ProxyMethods {
    /** Cached for each interface, because reflection is slow. */
    private static final ClassValue<List<Method>> METHODS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> api) {
            return List.of(api.getMethods());
        }
    };

    private ProxyMethods() {}

    public static Method of(Class<?> api, String name) {
        for (Method method : METHODS.get(api)) {
            if (method.getName().equals(name)) {
                return method;
            }
        }
        throw new IllegalArgumentException(api.getSimpleName() + " has no method " + name);
    }

    /** What a proxy answers to {@code equals}, {@code hashCode} and {@code toString}, without asking the other JVM. */
    public static Object ofObject(Object proxy, Method method, @Nullable Object @Nullable [] arguments) {
        return switch (method.getName()) {
            case "equals" -> arguments != null && proxy == arguments[0];
            case "hashCode" -> System.identityHashCode(proxy);
            default -> proxy.getClass().getInterfaces()[0].getSimpleName();
        };
    }
}
