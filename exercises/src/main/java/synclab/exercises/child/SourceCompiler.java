package synclab.exercises.child;

import java.time.Duration;
import java.util.List;
import synclab.exercises.internal.pipe.ChildServices;
import synclab.exercises.internal.pipe.Compilation;
import synclab.exercises.internal.pipe.ProxyMethods;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.exercises.internal.remote.ChildConnection;
import synclab.runner.internal.compiler.InMemoryCompiler;

/**
 * Compiles students' sources in a child JVM, which can be ended if a program makes the compiler run for ever. The child
 * is reused, because only its first compilation is slow. It never runs what it compiles.
 */
public final class SourceCompiler implements AutoCloseable {
    private static final ChildConnection.Limits LIMITS =
            new ChildConnection.Limits(160, Duration.ofSeconds(10), Duration.ofSeconds(60));

    private ChildConnection connection;

    public SourceCompiler() {
        InMemoryCompiler.requireJdk();
        connection = start();
    }

    public Compiled compile(List<Source> sources) {
        if (connection.isOver()) {
            connection = start();
        }
        try {
            return Compiled.of((Compilation) connection.call(
                    0, ProxyMethods.of(ChildServices.class, "compile"), new Object[] {sources}, List.of()));
        } catch (StudentFault e) {
            connection.close();
            return Compiled.of(Compilation.TOO_COMPLEX);
        }
    }

    @Override
    public void close() {
        connection.close();
    }

    private static ChildConnection start() {
        return new ChildConnection(LIMITS, printed -> {});
    }
}
