package synclab.cli.internal.console;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While it is open, Ctrl+C interrupts the thread that opened it, and gives that thread a moment to tidy up. */
public final class CtrlC implements AutoCloseable {
    /** Enough for a real game's goodbye to cross the longest latency and jitter that a scenario can add. */
    private static final int PATIENCE_SECONDS = 12;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;

    public CtrlC() {
        Thread worker = Thread.currentThread();
        hook = new Thread(() -> {
            worker.interrupt();
            try {
                closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // Ctrl+C was pressed, and a hook cannot be removed once the process is ending.
        }
    }
}
