package synclab.ui.internal.kit;

import java.util.Objects;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.concurrent.Service;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/**
 * Answers only the newest of a stream of requests, such as the reruns that dragging a slider asks for. They run one at
 * a time off the JavaFX thread, and a request that is replaced while it waits never starts.
 */
public final class LatestRequest<T> extends Service<T> {
    private record Request<T>(Function<BooleanSupplier, T> work, Consumer<T> onAnswer, Consumer<Throwable> onFailure) {}

    private @Nullable Request<T> request;

    public LatestRequest(String threadName) {
        // The thread ends when it is idle, so there is nothing to close.
        setExecutor(new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, threadName);
            thread.setDaemon(true);
            return thread;
        }));
    }

    /** Asks for work that should never fail. If it does, the failure is thrown on the JavaFX thread. */
    public void ask(Function<BooleanSupplier, T> work, Consumer<T> onAnswer) {
        ask(work, onAnswer, LatestRequest::rethrow);
    }

    /**
     * Replaces any earlier request. Both handlers are called on the JavaFX thread.
     *
     * @param work is given a test of whether it has been cancelled, so that it can stop early
     */
    public void ask(Function<BooleanSupplier, T> work, Consumer<T> onAnswer, Consumer<Throwable> onFailure) {
        request = new Request<>(work, onAnswer, onFailure);
        restart();
    }

    /** Throws a failure that is a bug, so that the window reports it. */
    public static void rethrow(Throwable failure) {
        throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }

    /** A service still delivers work that ended just before it was cancelled, so this drops the handlers too. */
    @Override
    public boolean cancel() {
        request = null;
        return super.cancel();
    }

    @Override
    protected Task<T> createTask() {
        Function<BooleanSupplier, T> work = Objects.requireNonNull(request).work();
        return new Task<>() {
            @Override
            protected T call() {
                return work.apply(this::isCancelled);
            }

            /** Never interrupts, since that would break off a call to a student's JVM that the next run shares. */
            @Override
            public boolean cancel(boolean mayInterruptIfRunning) {
                return super.cancel(false);
            }
        };
    }

    @Override
    protected void succeeded() {
        if (request != null) {
            request.onAnswer().accept(getValue());
        }
    }

    @Override
    protected void failed() {
        if (request != null) {
            request.onFailure().accept(getException());
        }
    }
}
