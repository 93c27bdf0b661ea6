package synclab.exercises.internal.remote;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Shown;
import synclab.exercises.internal.pipe.ConstructorArguments;

/** The latest calls to one object, to show a student what led up to a failure. */
public final class CallLog {
    private static final int CALLS_KEPT = 12;

    private static final class LoggedCall {
        final Method method;
        final @Nullable Object[] arguments;

        @Nullable
        Object result;

        LoggedCall(Method method, @Nullable Object[] arguments) {
            this.method = method;
            this.arguments = arguments;
        }
    }

    private final Class<?> api;
    private final List<Object> constructorArguments;
    private final Deque<LoggedCall> calls = new ArrayDeque<>();
    private int count;

    public CallLog(Class<?> api, List<Object> constructorArguments) {
        this.api = api;
        this.constructorArguments = constructorArguments;
    }

    public void called(Method method, @Nullable Object @Nullable [] arguments) {
        if (++count > CALLS_KEPT) {
            calls.removeFirst();
        }
        calls.add(new LoggedCall(method, arguments == null ? new Object[0] : arguments));
    }

    public void returned(Object result) {
        calls.getLast().result = result;
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("new My" + api.getSimpleName()
                + listOf(constructorArguments.stream()
                        .map(argument -> ConstructorArguments.isCallback(argument)
                                ? ConstructorArguments.typeOf(argument)
                                        .getSimpleName()
                                        .toLowerCase(Locale.ROOT)
                                : argument)));
        if (count > CALLS_KEPT) {
            lines.add("... " + (count - CALLS_KEPT) + " more");
        }
        for (LoggedCall call : calls) {
            boolean hasResult = call.result != null && call.method.getReturnType() != void.class;
            lines.add(call.method.getName()
                    + listOf(Arrays.stream(call.arguments))
                    + (hasResult ? " -> " + Shown.of(call.result) : ""));
        }
        return lines;
    }

    private static String listOf(Stream<?> values) {
        return values.map(Shown::of).collect(joining(", ", "(", ")"));
    }
}
