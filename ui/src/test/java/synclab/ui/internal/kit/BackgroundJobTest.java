package synclab.ui.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import synclab.runner.batch.Progress;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.messages.Messages;

class BackgroundJobTest extends FxThreadFixture {
    private final BackgroundJob<String> job = new BackgroundJob<>();
    private final CompletableFuture<Thread> started = new CompletableFuture<>();
    private final CompletableFuture<Boolean> interrupted = new CompletableFuture<>();

    /** What a page would show, each time that it is told of a change. */
    private final List<String> shown = new CopyOnWriteArrayList<>();

    @BeforeEach
    void watch() {
        onFx(() -> job.onChange(
                () -> shown.add(job.result().or(job::problem).orElse(job.isUnderWay() ? "busy" : "blank"))));
    }

    @Test
    void startingAgainInterruptsTheOldWorkAndShowsOnlyTheNewResult() throws TimeoutException {
        onFx(() -> job.start(this::halfThenWait));
        assertThat(await(started).isDaemon()).isTrue();
        waitUntil(() -> job.shareDone().getValue() == 0.5);

        onFx(() -> job.start(progress -> "fresh"));
        await(interrupted);
        waitUntil(() -> !job.isUnderWay());

        assertThat(shown).containsExactly("blank", "busy", "busy", "fresh");
    }

    @Test
    void cancellingStopsOnlyWorkThatIsUnderWay() throws TimeoutException {
        onFx(job::cancel);
        onFx(() -> job.start(this::halfThenWait));
        await(started);
        onFx(job::cancel);
        await(interrupted);
        onFx(() -> job.start(progress -> "done"));
        waitUntil(() -> !job.isUnderWay());
        onFx(job::cancel);

        assertThat(shown).containsExactly("blank", "busy", Messages.get("job.cancelled"), "busy", "done");
        assertThat(read(job::result)).contains("done");
    }

    @Test
    void aForgottenJobShowsNothingEvenIfItsResultWasOnItsWay() throws TimeoutException {
        onFx(() -> {
            // The work ends at once, and its result waits behind this action.
            job.setExecutor(Runnable::run);
            job.start(progress -> "stale");
            job.forget();
        });
        waitUntil(() -> !job.isRunning());

        assertThat(shown).containsOnly("blank", "busy").endsWith("blank");
    }

    @Test
    void everyFailureIsShownAndABugIsThrownToo() throws TimeoutException {
        RuntimeException bug = new ArithmeticException("a bug");
        for (RuntimeException failure : List.of(new BadInput("too many runs"), bug)) {
            onFx(() -> job.start(progress -> {
                throw failure;
            }));
            waitUntil(() -> !job.isUnderWay());
        }

        assertThat(shown).containsExactly("blank", "busy", "⚠ too many runs", "busy", "⚠ a bug");
        assertThat(faults).extracting(Throwable::getCause).containsExactly(bug);
        faults.clear();
    }

    private String halfThenWait(Progress progress) {
        progress.update(1, 2);
        started.complete(Thread.currentThread());
        while (!Thread.interrupted()) {
            LockSupport.park();
        }
        interrupted.complete(true);
        return "stale";
    }
}
