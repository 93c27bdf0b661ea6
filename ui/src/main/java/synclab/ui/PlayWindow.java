package synclab.ui;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import synclab.runner.Meeting;
import synclab.runner.Result;
import synclab.runner.scenario.BadInput;
import synclab.ui.internal.play.RealGameWindow;
import synclab.ui.internal.window.MainWindow;

/** The window of a real game. Closing it leaves the game. */
public final class PlayWindow {
    private PlayWindow() {}

    /**
     * Plays a meeting's game from the keyboard, until the window is closed. A process can do this once.
     *
     * @param checkPatience throws {@link BadInput} once the wait for the game has gone on too long
     * @return empty if the window was closed before the game began
     */
    public static Optional<Result> show(Meeting meeting, Runnable checkPatience) {
        CompletableFuture<CompletableFuture<Optional<Result>>> closed = new CompletableFuture<>();
        MainWindow.startJavaFx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> closed.completeExceptionally(e));

            RealGameWindow.play(meeting, checkPatience, closed::complete);
        });
        try {
            return closed.join().join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof BadInput bad ? bad : e;
        } finally {
            Platform.exit();
        }
    }
}
