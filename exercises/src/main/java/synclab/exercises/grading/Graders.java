package synclab.exercises.grading;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Shares jobs among graders, one for each processor. */
public final class Graders {
    /** Each grader takes about 300 MB, with its child JVMs. */
    private static final int MOST_AT_ONCE = 8;

    private Graders() {}

    /**
     * Runs the jobs, and returns their results in the jobs' order. {@code onDone} gets each result as it is ready,
     * never two at once.
     */
    public static <J, R> List<R> map(
            List<J> jobs, Supplier<Grader> graders, BiFunction<Grader, J, R> work, Consumer<R> onDone) {
        Map<Integer, R> results = new ConcurrentHashMap<>();
        AtomicInteger next = new AtomicInteger();
        Callable<Boolean> worker = () -> {
            try (Grader grader = graders.get()) {
                for (int index = next.getAndIncrement(); index < jobs.size(); index = next.getAndIncrement()) {
                    R result = work.apply(grader, jobs.get(index));
                    synchronized (results) {
                        results.put(index, result);
                        onDone.accept(result);
                    }
                }
            } finally {
                next.set(jobs.size()); // If this one failed, the others stop too.
            }
            return true;
        };
        int threads = Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors());
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(threads, worker))) {
                done.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            pool.shutdownNow();
        }
        return List.copyOf(new TreeMap<>(results).values());
    }
}
