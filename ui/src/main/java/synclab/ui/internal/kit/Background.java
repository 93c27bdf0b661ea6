package synclab.ui.internal.kit;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Does slow work off the JavaFX thread. Only the newest request is answered. */
public final class Background {
    private final Executor worker;
    private volatile Object newest = new Object();

    public Background(String name) {
        // Its thread ends when idle, so there is nothing to close.
        worker = new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** The answer, or the work's exception, comes on the JavaFX thread. */
    public <T> void ask(Supplier<T> work, Consumer<T> onAnswer) {
        Object request = new Object();
        newest = request;
        worker.execute(() -> {
            if (!request.equals(newest)) {
                return;
            }
            try {
                T answer = work.get();
                Platform.runLater(() -> {
                    if (request.equals(newest)) {
                        onAnswer.accept(answer);
                    }
                });
            } catch (RuntimeException e) {
                Platform.runLater(() -> {
                    throw e;
                });
            }
        });
    }

    public void cancel() {
        newest = new Object();
    }
}
