package synclab.ui.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import synclab.stage.internal.messages.Messages;

/** The JavaFX thread with no window, for tests of background work. */
abstract class FxThreadFixture {
    /** What was thrown on the JavaFX thread. A test removes whatever it expects there. */
    final List<Throwable> faults = new CopyOnWriteArrayList<>();

    private Thread.UncaughtExceptionHandler usualHandler;

    @BeforeEach
    void catchFaults() throws TimeoutException {
        Messages.use(Locale.ENGLISH);
        FxToolkit.registerPrimaryStage();
        onFx(() -> {
            Thread fx = Thread.currentThread();
            usualHandler = fx.getUncaughtExceptionHandler();
            fx.setUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
        });
    }

    @AfterEach
    void expectNoOtherFault() {
        onFx(() -> Thread.currentThread().setUncaughtExceptionHandler(usualHandler));
        assertThat(faults).isEmpty();
    }

    static void onFx(Runnable action) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(action));
    }

    static <T> T read(Callable<T> value) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(value));
    }

    static void waitUntil(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(1, TimeUnit.MINUTES, () -> read(condition));
    }

    /** The limit only stops a broken test from hanging. */
    static <T> T await(CompletableFuture<T> future) {
        return future.orTimeout(1, TimeUnit.MINUTES).join();
    }
}
