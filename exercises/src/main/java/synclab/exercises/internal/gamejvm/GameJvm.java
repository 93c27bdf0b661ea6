package synclab.exercises.internal.gamejvm;

import java.io.File;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.exercises.internal.remote.ChildConnection;
import synclab.runner.internal.compiler.InMemoryCompiler;

/**
 * Runs students' games in a child JVM, one after another. Most of the cost of marking a game is a JVM's warming up, so the
 * child is kept for as long as it is {@link GameServices.Condition#CLEAN}. Each game has class loaders of its own.
 */
public final class GameJvm implements AutoCloseable {
    /** The times are for everything that one game is asked. A right game needs a few seconds in a new child. */
    private static final ChildConnection.Limits LIMITS =
            new ChildConnection.Limits(160, Duration.ofSeconds(30), Duration.ofSeconds(180));

    private @Nullable ChildConnection child;

    /** Whether the last game broke down in a way that a JVM in a bad state could also cause. */
    private boolean brokeDown;

    public GameJvm() {
        InMemoryCompiler.requireJdk();
    }

    /** Returns what {@code marking} makes of one game. It is called again if an earlier game may be to blame. */
    public <T> T mark(Function<GameServices, T> marking) {
        boolean isUsed = child != null;
        T result = attempt(marking);
        return isUsed && brokeDown ? attempt(marking) : result;
    }

    @Override
    public void close() {
        if (child != null) {
            child.close();
            child = null;
        }
    }

    private <T> T attempt(Function<GameServices, T> marking) {
        if (child == null) {
            child = new ChildConnection(LIMITS, printed -> {}, GameChild.class, classPath());
        }
        GameServices services = servicesOf(child);
        boolean isClean = false;
        try {
            T result = marking.apply(services);
            try {
                GameServices.Condition condition = services.condition();
                isClean = condition == GameServices.Condition.CLEAN;
                brokeDown = condition == GameServices.Condition.SHAKEN;
            } catch (StudentFault ending) {
                brokeDown = ending.kind() != Misbehaviour.Kind.TIME;
            }
            return result;
        } finally {
            if (!isClean) {
                close();
            }
        }
    }

    private static GameServices servicesOf(ChildConnection connection) {
        long startNanos = System.nanoTime();
        Duration usedBefore = connection.processorTime();
        return (GameServices) Proxy.newProxyInstance(
                GameServices.class.getClassLoader(),
                new Class<?>[] {GameServices.class},
                (proxy, method, arguments) -> {
                    Duration passed = Duration.ofNanos(System.nanoTime() - startNanos);
                    // Reading the processor time is slow, so it waits until the limit could have been reached.
                    if (passed.compareTo(LIMITS.processorTime()) > 0
                            && (passed.compareTo(LIMITS.wallTime()) > 0
                                    || connection
                                                    .processorTime()
                                                    .minus(usedBefore)
                                                    .compareTo(LIMITS.processorTime())
                                            > 0)) {
                        throw new StudentFault(
                                Misbehaviour.Kind.TIME,
                                "your game used up its "
                                        + LIMITS.processorTime().toSeconds() + " s");
                    }
                    return connection.call(0, method, arguments, List.of());
                });
    }

    /** The child runs whole scenarios, so it needs the engines and their libraries. */
    private static List<Path> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .toList();
    }
}
