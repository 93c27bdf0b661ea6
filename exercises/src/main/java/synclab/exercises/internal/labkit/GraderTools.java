package synclab.exercises.internal.labkit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import synclab.exercises.child.SourceCompiler;

/** What is slow to start, such as a compiler's JVM, kept by one grader for all the answers that it marks. */
public final class GraderTools implements AutoCloseable {
    private final Map<Class<?>, Object> tools = new HashMap<>();
    private final List<Runnable> closers = new ArrayList<>();

    public SourceCompiler compiler() {
        return get(SourceCompiler.class, SourceCompiler::new, SourceCompiler::close);
    }

    /** The grader's one tool of this type, which is opened when it is first asked for. */
    public <T> T get(Class<T> type, Supplier<T> open, Consumer<T> close) {
        if (!tools.containsKey(type)) {
            T tool = open.get();
            tools.put(type, tool);
            closers.add(() -> close.accept(tool));
        }
        return type.cast(requireNonNull(tools.get(type)));
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }
}
