package synclab.cli.internal.console;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import synclab.runner.batch.Progress;
import synclab.runner.sweep.Numbers;

/** Shows how far a batch of runs has got, if the terminal is interactive. Closing the bar erases it. */
public final class ProgressBar implements Progress, AutoCloseable {
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int WIDTH = 30;

    private final Terminal terminal;
    private final LongSupplier clockNanos;
    private final long startNanos;
    private long shownNanos;
    private String shown = "";

    public ProgressBar(Terminal terminal) {
        this(terminal, System::nanoTime);
    }

    public ProgressBar(Terminal terminal, LongSupplier clockNanos) {
        this.terminal = terminal;
        this.clockNanos = clockNanos;
        this.startNanos = clockNanos.getAsLong();
    }

    @Override
    public void update(long done, long total) {
        long now = clockNanos.getAsLong();
        if (terminal.interactive() && (shown.isEmpty() || now - shownNanos >= REDRAW_NANOS)) {
            shownNanos = now;
            int filled = (int) (WIDTH * done / total);
            long secondsLeft = TimeUnit.NANOSECONDS.toSeconds((now - startNanos) / done * (total - done));
            // The first runs are slow, while the JVM warms up, and would give a wild guess.
            String left = now - startNanos < TimeUnit.SECONDS.toNanos(2)
                    ? ""
                    : ", about " + (secondsLeft < 120 ? Math.max(1, secondsLeft) + " s" : secondsLeft / 60 + " min")
                            + " left";
            show("[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + Numbers.whole(done) + " of "
                    + Numbers.whole(total) + left);
        }
    }

    @Override
    public void close() {
        if (!shown.isEmpty()) {
            show("");
        }
    }

    private void show(String line) {
        terminal.err()
                .print("\r" + line + " ".repeat(Math.max(0, shown.length() - line.length()))
                        + (line.isEmpty() ? "\r" : ""));
        terminal.err().flush();
        shown = line;
    }
}
