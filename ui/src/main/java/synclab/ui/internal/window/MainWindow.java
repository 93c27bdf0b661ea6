package synclab.ui.internal.window;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.embed.swing.SwingFXUtils;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.progress.StudentProgress;
import synclab.ui.Dashboard.Launch;
import synclab.ui.internal.files.SavedProgress;
import synclab.ui.internal.files.SystemFileDialogs;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.lens.Lenses;
import synclab.ui.internal.look.ChineseFallback;
import synclab.ui.internal.look.Styling;

/** Opens the window, and waits until it is closed. */
public final class MainWindow {
    private static final int DESIGN_WIDTH = 1366;
    private static final int DESIGN_HEIGHT = 768;

    /** Held here because the logging system forgets a logger, and its filter, that nobody holds. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private @Nullable Throwable fault;

    private MainWindow() {}

    /**
     * Shows the dashboard until it is closed. A process can do this once.
     *
     * @throws BadInput if no window can be opened, or the screenshot cannot be written
     */
    public static void show(Launch launch, FirstScreen first, Optional<OwnGame> ownGame) {
        MainWindow window = new MainWindow();
        startJavaFx(() -> window.open(launch, first, ownGame));
        try {
            window.closed.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof BadInput bad ? bad : e;
        } finally {
            Platform.exit();
        }
    }

    public static void startJavaFx(Runnable then) {
        // The charts measure text with AWT, which must not open a window system of its own.
        System.setProperty("java.awt.headless", "true");
        // JavaFX works from the class path, where headless commands need not load it, but warns about it.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            Platform.startup(() -> {
                ChineseFallback.install();
                then.run();
            });
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            String advice = System.getProperty("os.name", "").startsWith("Linux")
                    ? "Check DISPLAY and install GTK 3 (libgtk-3-0)"
                    : "Start SyncLab from this machine's desktop, and see what \"synclab doctor\" says";
            throw new BadInput(
                    "cannot open a window (" + e.getMessage() + "). " + advice + "; or use \"synclab compare\".");
        }
    }

    private void open(Launch launch, FirstScreen first, Optional<OwnGame> ownGame) {
        Integer atMillis = launch.atMillis();
        Path screenshot = launch.screenshot();
        Styling.use(launch.look());
        Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> closed.completeExceptionally(e));
        Stage stage = new Stage();
        boolean onStage = !first.details() && !Lenses.needsDetails(launch.scenario());
        DashboardView view = new DashboardView(
                launch.scenario(),
                launch.parts(),
                new SystemFileDialogs(stage),
                screenshot == null ? SavedProgress.open() : progressForScreenshots(),
                onStage ? ScreenName.STAGE : ScreenName.DETAILS);
        view.setSpeed(ScreenName.STAGE, Link.USUAL_SPEED);
        AtomicReference<DashboardView> current = new AtomicReference<>(view);
        view.onReplaced(current::set);
        stage.setTitle(launch.title());
        stage.setScene(view.scene());
        stage.setOnHidden(event -> {
            Objects.requireNonNull(current.get()).stopWatching();
            finish();
        });
        if (launch.lab() != null) {
            view.openLab(launch.lab());
        }
        first.tourStep().ifPresent(view::beginTour);
        if (launch.lesson() != null) {
            view.beginLesson(launch.lesson());
        } else if (first.link().isPresent()) {
            view.follow(first.link().get());
            if (screenshot != null) {
                view.playback().pause();
            }
        } else if (atMillis == null && screenshot == null) {
            view.playback().play();
        } else {
            view.whenShown(() -> view.playback().pauseAt(atMillis == null ? 0 : 1000L * atMillis));
        }
        if (screenshot == null) {
            // Stay open after a fault, so that unsaved work can still be saved; report it on closing.
            Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> {
                fault = fault == null && Refusals.ofGame(e).isEmpty() ? e : fault;
                Objects.requireNonNull(current.get()).showFault(e);
            });
            ownGame.ifPresent(view::watch);
            fitToScreen(stage);
            stage.show();
            // Some window managers answer the first request with a size of their own.
            view.whenShown(() -> fitToScreen(stage));
        } else {
            stage.initStyle(StageStyle.UNDECORATED);
            stage.setWidth(DESIGN_WIDTH);
            stage.setHeight(DESIGN_HEIGHT);
            stage.show();
            view.whenShown(() -> Platform.runLater(() -> {
                WholeFile.write(
                        screenshot,
                        out -> ImageIO.write(
                                SwingFXUtils.fromFXImage(view.scene().snapshot(null), null), "png", out));
                stage.close();
            }));
        }
    }

    /** A screenshot must not depend on who takes it, and nobody could answer an offer of the tour in it. */
    private static StudentProgress progressForScreenshots() {
        StudentProgress progress = StudentProgress.inMemory();
        progress.declineTour();
        return progress;
    }

    private void finish() {
        if (fault == null) {
            closed.complete(true);
        } else {
            closed.completeExceptionally(fault);
        }
    }

    private static void fitToScreen(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(screen.getWidth(), Math.max(DESIGN_WIDTH, 0.85 * screen.getWidth())));
        stage.setHeight(Math.min(screen.getHeight(), Math.max(DESIGN_HEIGHT, 0.85 * screen.getHeight())));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMinWidth(Math.min(screen.getWidth(), 1200));
        stage.setMinHeight(Math.min(screen.getHeight(), 680));
    }
}
