package synclab.runner.internal.loading;

import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * What one call into a game may still spend. {@link BudgetInserter} makes the game's own classes report to it, so an
 * endless loop stops itself, on its own thread, and at the same turn on every machine.
 */
public final class Budget {
    /** Loop turns and method calls, together. */
    static final int STEPS = 5_000_000;

    static final int ARRAY_ELEMENTS = 20_000_000;

    /** A backstop for a loop whose turns are slow, because each prints or copies ever more. */
    private static final int LONGEST_CALL_SECONDS = 5;

    private static final int STEPS_BETWEEN_CLOCK_READINGS = 1024;

    private static final ThreadLocal<Budget> OF_THREAD = ThreadLocal.withInitial(Budget::new);

    /** Looking up a thread's budget is a large part of a step's cost, and often only one thread ever runs games. */
    private static final Budget OF_FIRST_THREAD = new Budget();

    /** An error, so that a game's {@code catch (Exception e)} lets it pass. Its message follows a method's name. */
    static final class Stop extends Error {
        Stop(String message) {
            super(message);
        }
    }

    private final Thread thread = Thread.currentThread();
    private int steps;
    private long arrayElements;
    private long startNanos;

    /** Once set, it is thrown at every step, so a game that catches it gets no further. */
    private @Nullable Stop stop;

    private Budget() {}

    /** Runs a game's code with a full budget. */
    public static <T> T spend(Callable<T> call) throws Exception {
        Budget budget = current();
        budget.refill();
        try {
            T result = call.call();
            budget.throwIfStopped();
            return result;
        } finally {
            budget.refill();
        }
    }

    /** A game calls this at the start of each method, and in each turn of a loop. */
    public static void step() {
        Budget budget = current();
        budget.throwIfStopped();
        if (++budget.steps > STEPS) {
            refuse(String.format(
                    Locale.ROOT, "did not end within %,d loop turns and calls. Look for an endless loop", STEPS));
        }
        if (budget.steps == STEPS_BETWEEN_CLOCK_READINGS) {
            budget.startNanos = System.nanoTime();
        } else if (budget.steps % STEPS_BETWEEN_CLOCK_READINGS == 0
                && System.nanoTime() - budget.startNanos > LONGEST_CALL_SECONDS * 1_000_000_000L) {
            refuse("did not end within " + LONGEST_CALL_SECONDS + " s. Look for an endless loop");
        }
    }

    /** A game calls this before it makes an array. */
    public static void allocate(int rows, int columns) {
        Budget budget = current();
        budget.arrayElements += (long) Math.max(0, rows) * Math.max(1, columns);
        if (budget.arrayElements > ARRAY_ELEMENTS) {
            refuse(String.format(
                    Locale.ROOT,
                    "made arrays of more than %,d elements in all. Look for runaway allocation",
                    ARRAY_ELEMENTS));
        }
    }

    /** A game calls this before it does what no game may, such as ending the program. */
    public static void refuse(String reason) {
        Budget budget = current();
        budget.stop = new Stop(reason);
        budget.throwIfStopped();
    }

    private static Budget current() {
        return OF_FIRST_THREAD.thread == Thread.currentThread() ? OF_FIRST_THREAD : OF_THREAD.get();
    }

    private void throwIfStopped() {
        if (stop != null) {
            throw stop;
        }
    }

    private void refill() {
        steps = 0;
        arrayElements = 0;
        stop = null;
    }
}
