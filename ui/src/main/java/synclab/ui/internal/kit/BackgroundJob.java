package synclab.ui.internal.kit;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.concurrent.Task;
import javafx.concurrent.Worker;
import org.jspecify.annotations.Nullable;
import synclab.runner.batch.Progress;
import synclab.runner.scenario.BadInput;
import synclab.ui.internal.words.Messages;

/** Slow work off the JavaFX thread. It outlives the view that shows it, so a change of language does not restart it. */
public final class BackgroundJob<T> {
    private final DoubleProperty progress = new SimpleDoubleProperty();
    private @Nullable Task<T> task;
    private Runnable onChange = () -> {};

    /** Abandons whatever was under way. The work is cancelled by interrupting its thread. */
    public void start(Function<Progress, T> work) {
        forget();
        Task<T> started = new Task<>() {
            @Override
            protected T call() {
                return work.apply((done, total) -> updateProgress(done, total));
            }
        };
        task = started;
        progress.bind(started.progressProperty().map(share -> Math.max(0, share.doubleValue())));
        started.setOnSucceeded(event -> onChange.run());
        started.setOnFailed(event -> {
            onChange.run();
            if (!(started.getException() instanceof BadInput || started.getException() instanceof OutOfMemoryError)) {
                throw new IllegalStateException(started.getException());
            }
        });
        Thread thread = new Thread(started, "job");
        thread.setDaemon(true);
        thread.start();
        onChange.run();
    }

    public void cancel() {
        if (task != null && task.cancel()) {
            onChange.run();
        }
    }

    /** Cancels it, and drops its result. */
    public void forget() {
        if (task != null) {
            task.cancel();
            task = null;
            onChange.run();
        }
    }

    /** Runs the action now and after each change of state, in place of any earlier action. */
    public void onChange(Runnable action) {
        onChange = action;
        action.run();
    }

    ReadOnlyDoubleProperty progress() {
        return progress;
    }

    public boolean isRunning() {
        return task != null
                && !task.isCancelled()
                && task.getState() != Worker.State.SUCCEEDED
                && task.getState() != Worker.State.FAILED;
    }

    public Optional<T> result() {
        return Optional.ofNullable(task).map(Task::getValue);
    }

    /** Why it ended with no result. */
    public Optional<String> problem() {
        if (task != null && task.isCancelled()) {
            return Optional.of(Messages.get("job.cancelled"));
        }
        return Optional.ofNullable(task)
                .map(Task::getException)
                .map(cause ->
                        cause instanceof OutOfMemoryError ? Messages.get("outOfMemory") : "⚠ " + cause.getMessage());
    }
}
