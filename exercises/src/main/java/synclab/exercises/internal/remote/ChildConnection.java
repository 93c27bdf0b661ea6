package synclab.exercises.internal.remote;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.internal.childjvm.ChildMain;
import synclab.exercises.internal.pipe.ConstructorArguments;
import synclab.exercises.internal.pipe.PipeFrame;
import synclab.exercises.internal.pipe.ProxyMethods;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.runner.internal.errors.ErrorCode;

/**
 * Makes calls into one child JVM, and enforces its limits. A child that breaks one is ended, and every later call
 * throws the same exception.
 */
public final class ChildConnection implements AutoCloseable {
    /**
     * What a child may use.
     *
     * @param processorTime for one call. This is the main limit, because it does not depend on how busy the machine is.
     * @param wallTime for one call, to catch one that sleeps or waits
     */
    public record Limits(int heapMegabytes, Duration processorTime, Duration wallTime) {}

    private static final Duration START_UP = Duration.ofSeconds(60);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);
    private static final int MOST_CALLBACKS = 10_000;
    private static final int MOST_BYTES_AHEAD = 256 << 10;

    private final Limits limits;
    private final Consumer<String> printed;
    private final ChildProcess child;
    private final Queue<Integer> dropped = new ConcurrentLinkedQueue<>();
    /** The frames of the child's last bundle that have not been handled yet. */
    private final Queue<PipeFrame> unread = new ArrayDeque<>();

    private boolean ready;

    /** Calls that were sent ahead, and whose answers have not been collected. */
    private int answersOwed;

    private int callbacksServed;

    private volatile @Nullable RuntimeException endedBy;

    /** Returns at once, while the child is still starting. */
    public ChildConnection(Limits limits, Consumer<String> printed) {
        this(limits, printed, ChildMain.class, List.of());
    }

    /** A child with another main class, which also needs these jars or folders of classes. */
    public ChildConnection(Limits limits, Consumer<String> printed, Class<?> main, List<Path> libraries) {
        this.limits = limits;
        this.printed = printed;
        this.child = new ChildProcess(limits.heapMegabytes(), main, libraries);
    }

    /** The processor time that the child has used, or zero if the system does not report it. */
    public Duration processorTime() {
        return child.processorTime();
    }

    public boolean isOver() {
        return endedBy != null;
    }

    /** Lets the child forget this object, when the next request is sent. Any thread may call this. */
    public void drop(int number) {
        dropped.add(number);
    }

    public synchronized Object call(
            int number, Method method, @Nullable Object @Nullable [] arguments, List<Object> callbacks) {
        Type resultType = method.getGenericReturnType();
        if (answersOwed == 0) {
            return ask(requestFor(number, method, arguments), resultType, callbacks);
        }
        answersOwed--;
        return guarded(() -> awaitResult(resultType, callbacks));
    }

    /** See {@link PipelinedObject#sendAhead}. */
    public synchronized int sendAhead(int number, List<PipelinedObject.PlannedCall> calls) {
        PipeFrame bundle = new PipeFrame(PipeFrame.Kind.BUNDLE);
        int count = 0;
        for (; count < calls.size() && bundle.size() < MOST_BYTES_AHEAD; count++) {
            bundle.putFrame(requestFor(
                    number, calls.get(count).method(), calls.get(count).arguments()));
        }
        child.send(bundle);
        answersOwed = count;
        return count;
    }

    public synchronized int callbacksServed() {
        return callbacksServed;
    }

    public synchronized void discardOwedAnswers(List<Object> callbacks) {
        try {
            for (; answersOwed > 0; answersOwed--) {
                guarded(() -> awaitResult(void.class, callbacks));
            }
        } catch (StudentFault e) {
            // The check has already failed on an earlier answer. If this fault ended the child, the next object starts
            // another.
        }
    }

    /** Waits for the result, and meanwhile answers the child's calls to {@code callbacks}. */
    public synchronized Object ask(PipeFrame request, Type resultType, List<Object> callbacks) {
        return guarded(() -> {
            awaitStart();
            for (Integer number = dropped.poll(); number != null; number = dropped.poll()) {
                child.send(new PipeFrame(PipeFrame.Kind.DROP).putInt(number));
            }
            child.send(request);
            return awaitResult(resultType, callbacks);
        });
    }

    private static PipeFrame requestFor(int number, Method method, @Nullable Object @Nullable [] arguments) {
        return new PipeFrame(PipeFrame.Kind.CALL)
                .putInt(number)
                .putText(method.getName())
                .putAll(method.getGenericParameterTypes(), arguments);
    }

    /**
     * Runs one exchange with the child. If it fails in a way that may leave the child stuck or out of step, ends the
     * child.
     */
    private Object guarded(Supplier<Object> exchange) {
        if (endedBy != null) {
            throw endedBy;
        }
        try {
            return exchange.get();
        } catch (StudentFault e) {
            answersOwed = 0; // The child stops at a call that fails.
            boolean unharmed = List.of(
                            Misbehaviour.Kind.EXCEPTION, Misbehaviour.Kind.NULL, Misbehaviour.Kind.WRONG_SHAPE)
                    .contains(e.kind());
            throw unharmed ? e : endWith(e);
        } catch (RuntimeException e) {
            throw endWith(e); // A callback threw, and the child is still waiting for its answer.
        }
    }

    @Override
    public void close() {
        if (endedBy == null) {
            endedBy = new IllegalStateException("the child JVM has been closed");
        }
        child.close();
    }

    private RuntimeException endWith(RuntimeException reason) {
        endedBy = reason;
        child.close();
        return reason;
    }

    private void awaitStart() {
        try {
            ready = ready || child.receive(START_UP).isPresent();
        } catch (StudentFault diedAtOnce) {
            ready = false;
        }
        if (!ready) {
            throw ErrorCode.JAVA_DID_NOT_START.error();
        }
    }

    private Object awaitResult(Type resultType, List<Object> callbacks) {
        Stopwatch stopwatch = new Stopwatch();
        int callbacksLeft = MOST_CALLBACKS;
        while (true) {
            PipeFrame frame = unread.isEmpty() ? stopwatch.next() : unread.remove();
            switch (frame.kind()) {
                case RETURN -> {
                    return decode(() -> frame.take(resultType));
                }
                case FAILED ->
                    throw decode(() -> new StudentFault(
                            (Misbehaviour.Kind) frame.take(Misbehaviour.Kind.class), frame.takeText()));
                case BUNDLE -> unread.addAll(decode(frame::takeFrames));
                case PRINTED -> printed.accept(decode(frame::takeText));
                case CALL -> {
                    callbacksServed++;
                    child.send(callBack(frame, callbacks));
                }
                default -> throw ChildProcess.garbledStream();
            }
            if (frame.kind() == PipeFrame.Kind.CALL && --callbacksLeft == 0) {
                throw new StudentFault(
                        Misbehaviour.Kind.TIME,
                        "your code called back into the game " + MOST_CALLBACKS + " times without returning");
            }
        }
    }

    private static PipeFrame callBack(PipeFrame request, List<Object> callbacks) {
        Object target = decode(() -> callbacks.get(request.takeInt()));
        Method method = decode(() -> ProxyMethods.of(ConstructorArguments.typeOf(target), request.takeText()));
        Object[] arguments = decode(() -> request.takeAll(method.getGenericParameterTypes()));
        try {
            return new PipeFrame(PipeFrame.Kind.RETURN)
                    .put(method.getGenericReturnType(), method.invoke(target, arguments));
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }

    private static <T> T decode(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (RuntimeException e) {
            throw ChildProcess.garbledStream();
        }
    }

    /**
     * Times one call. Reading a process's processor time is slow, so that starts only after the call has taken one poll
     * interval.
     */
    private final class Stopwatch {
        private final long startNanos = System.nanoTime();
        private @Nullable Duration processorAtStart;

        PipeFrame next() {
            while (true) {
                if (System.nanoTime() - startNanos > POLL_INTERVAL.toNanos()) {
                    enforce();
                }
                Optional<PipeFrame> frame = child.receive(POLL_INTERVAL);
                if (frame.isPresent()) {
                    return frame.get();
                }
            }
        }

        private void enforce() {
            Duration used = child.processorTime();
            processorAtStart = processorAtStart == null ? used : processorAtStart;
            if (used.minus(processorAtStart).compareTo(limits.processorTime()) > 0) {
                throw tooLong("was still running", limits.processorTime());
            }
            if (System.nanoTime() - startNanos > limits.wallTime().toNanos()) {
                throw tooLong("had not returned", limits.wallTime());
            }
        }

        private StudentFault tooLong(String state, Duration limit) {
            return new StudentFault(Misbehaviour.Kind.TIME, "one call " + state + " after " + limit.toSeconds() + " s");
        }
    }
}
