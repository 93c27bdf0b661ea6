package synclab.bench;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.stage.Window;
import synclab.runner.scenario.Scenario;
import synclab.ui.Dashboard;

/** Opens the real window, and works it from another thread through its controls. */
final class WindowDriver {
    /** What to do with the window. It closes afterwards. */
    @FunctionalInterface
    interface Script {
        void run(Scene scene) throws InterruptedException, IOException;
    }

    private static final int OPENING_SECONDS = 5;

    private WindowDriver() {}

    static void drive(Scenario scenario, Script script) {
        FutureTask<Boolean> driver = new FutureTask<>(() -> {
            TimeUnit.SECONDS.sleep(OPENING_SECONDS);
            Scene scene = read(() -> Window.getWindows().get(0).getScene());
            try {
                script.run(scene);
                return true;
            } finally {
                Platform.runLater(scene.getWindow()::hide);
            }
        });
        Thread thread = new Thread(driver);
        thread.setDaemon(true);
        thread.start();
        Dashboard.show(scenario, null, null);
        try {
            driver.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    static <T> T read(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater).join();
    }

    static void onFx(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    @SuppressWarnings("unchecked") // The playback bar's menu of speeds holds percentages.
    static void setSpeed(Scene scene, int percent) {
        ((ComboBox<Integer>) scene.lookup("#speed")).setValue(percent);
    }
}
