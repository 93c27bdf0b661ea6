package synclab.ui.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class LatestRequestTest extends FxThreadFixture {
    private final LatestRequest<String> requests = new LatestRequest<>("test");
    private final List<String> answers = new CopyOnWriteArrayList<>();

    @Test
    void ofABurstOfRequestsOneIsToldToStopTheRestNeverStartAndOnlyTheLastIsAnswered() throws TimeoutException {
        List<String> log = new CopyOnWriteArrayList<>();
        CompletableFuture<Thread> started = new CompletableFuture<>();
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        onFx(() -> requests.ask(
                cancelled -> {
                    started.complete(Thread.currentThread());
                    await(release);
                    log.add("cancelled " + cancelled.getAsBoolean() + ", interrupted " + Thread.interrupted());
                    return "first";
                },
                answers::add));
        assertThat(await(started).isDaemon()).isTrue();

        for (String name : List.of("second", "third", "last")) {
            onFx(() -> requests.ask(
                    cancelled -> {
                        log.add(name);
                        return name;
                    },
                    answers::add));
        }
        release.complete(true);
        waitUntil(() -> !answers.isEmpty());

        assertThat(log).containsExactly("cancelled true, interrupted false", "last");
        assertThat(answers).containsExactly("last");
    }

    @Test
    void anAnswerThatIsAlreadyOnItsWayIsDroppedByANewerRequest() throws TimeoutException {
        onFx(() -> {
            finishUndelivered();
            requests.ask(cancelled -> "fresh", answers::add);
        });
        waitUntil(() -> !answers.isEmpty());

        assertThat(answers).containsExactly("fresh");
    }

    @Test
    void anAnswerThatIsAlreadyOnItsWayIsDroppedByCancelling() throws TimeoutException {
        onFx(() -> {
            finishUndelivered();
            requests.cancel();
        });
        waitUntil(() -> !requests.isRunning());

        assertThat(answers).isEmpty();
    }

    @Test
    void anAnswerMayAskAgain() throws TimeoutException {
        onFx(() -> requests.ask(cancelled -> "one", one -> requests.ask(cancelled -> one + ", two", answers::add)));
        waitUntil(() -> !answers.isEmpty());

        assertThat(answers).containsExactly("one, two");
    }

    @Test
    void aFailureGoesToItsHandlerOrElseIsThrownOnTheJavaFxThread() throws TimeoutException {
        CompletableFuture<Throwable> handled = new CompletableFuture<>();
        onFx(() -> requests.ask(
                cancelled -> {
                    throw new OutOfMemoryError();
                },
                answers::add,
                handled::complete));
        assertThat(await(handled)).isInstanceOf(OutOfMemoryError.class);

        RuntimeException bug = new ArithmeticException();
        onFx(() -> requests.ask(
                cancelled -> {
                    throw bug;
                },
                answers::add));
        waitUntil(() -> faults.remove(bug));

        assertThat(answers).isEmpty();
    }

    /** Holds the JavaFX thread until a request's work has ended, so that its answer is queued but not delivered. */
    private void finishUndelivered() {
        requests.ask(cancelled -> "stale", answers::add);
        await(CompletableFuture.runAsync(() -> {}, requests.getExecutor()));
    }
}
