package synclab.ui.internal.kit;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Service;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;
import synclab.runner.batch.Progress;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;

/**
 * Long work whose progress a page shows, and which the user may cancel. The job keeps its result, so a page that is
 * built again, as after a change of language, need not restart it.
 */
public final class BackgroundJob<T> extends Service<T> {
    /** Null until the job is started, and again once it is forgotten. */
    private @Nullable Function<Progress, T> work;

    private Runnable onChange = () -> {};

    /** Starts the work on a daemon thread, and interrupts any that was under way. */
    public void start(Function<Progress, T> newWork) {
        work = newWork;
        restart();
        onChange.run();
    }

    /** Stops work that is under way. A job that has ended keeps its result, and one that never began stays blank. */
    @Override
    public boolean cancel() {
        boolean stopped = isUnderWay() && super.cancel();
        if (stopped) {
            onChange.run();
        }
        return stopped;
    }

    /** Cancels the job and drops its result, as if it had never been started. */
    public void forget() {
        if (work != null) {
            work = null;
            super.cancel();
            onChange.run();
        }
    }

    /** Runs the action now and after each change of state, in place of any earlier action. */
    public void onChange(Runnable action) {
        onChange = action;
        action.run();
    }

    /** Unlike {@link #isRunning}, this is already false while the job's end is being announced. */
    public boolean isUnderWay() {
        return isIn(State.SCHEDULED) || isIn(State.RUNNING);
    }

    public Optional<T> result() {
        return isIn(State.SUCCEEDED) ? Optional.of(getValue()) : Optional.empty();
    }

    /** Says, in the user's words, why the job ended with no result. */
    public Optional<String> problem() {
        if (isIn(State.CANCELLED)) {
            return Optional.of(Messages.get("job.cancelled"));
        }
        return Optional.ofNullable(isIn(State.FAILED) ? getException() : null)
                .map(cause -> cause instanceof OutOfMemoryError
                        ? Messages.get("outOfMemory")
                        : "⚠ " + Refusals.explain(cause));
    }

    /** Runs from 0 to 1. A service's own progress starts at -1, which a bar would show as an endless animation. */
    ObservableValue<Double> shareDone() {
        return progressProperty().map(share -> Math.max(0, share.doubleValue()));
    }

    @Override
    protected Task<T> createTask() {
        Function<Progress, T> started = Objects.requireNonNull(work);
        return new Task<>() {
            @Override
            protected T call() {
                return started.apply((done, total) -> updateProgress(done, total));
            }
        };
    }

    @Override
    protected void succeeded() {
        onChange.run();
    }

    /** Bad input and a full heap are the user's to deal with. Anything else is a bug, which the window reports. */
    @Override
    protected void failed() {
        Throwable cause = getException();
        onChange.run();
        if (!(cause instanceof BadInput || cause instanceof OutOfMemoryError)) {
            throw new IllegalStateException(cause);
        }
    }

    private boolean isIn(State state) {
        return work != null && getState() == state;
    }
}
