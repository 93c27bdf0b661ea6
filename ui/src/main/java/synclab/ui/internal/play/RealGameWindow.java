package synclab.ui.internal.play;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.Window;
import synclab.runner.Meeting;
import synclab.runner.Result;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.RoundGame;
import synclab.ui.internal.look.Styling;

/** The stage that holds a real game, opened from the dashboard or by itself. Closing it leaves the game. */
public final class RealGameWindow {
    /** Small enough for two windows to fit side by side on a laptop. */
    private static final int WIDTH = 680;

    private static final int HEIGHT = 560;

    private final Stage stage = new Stage();
    private final RealGameView view = new RealGameView(stage::close);

    private RealGameWindow(boolean hosts) {
        Scene scene = new Scene(view, WIDTH, HEIGHT);
        Styling.applyTheme(scene);
        stage.setScene(scene);
        stage.setTitle(Messages.get(hosts ? "real.title.host" : "real.title.guest"));
        stage.setMinWidth(WIDTH);
        stage.setMinHeight(HEIGHT);
        stage.setOnHiding(event -> view.session().ifPresent(RealGameSession::leave));
        // A key let go in another window sends no release to this one.
        stage.focusedProperty()
                .addListener((property, was, is) -> view.session().ifPresent(session -> session.keys.releaseAll()));
    }

    /**
     * Opens a window that plays a meeting's game at once.
     *
     * @param onClosed is given the game's result, which is empty if the game never began
     */
    public static void play(
            Meeting meeting, Runnable checkPatience, Consumer<CompletableFuture<Optional<Result>>> onClosed) {
        RealGameWindow window = new RealGameWindow(meeting.wanted() > 0);
        window.stage.setOnHidden(
                event -> onClosed.accept(window.view.session().orElseThrow().outcome()));
        window.stage.show();
        window.view.start(() -> meeting, unused -> checkPatience.run());
    }

    /** Opens a window with the form for hosting, which offers the built-in games and the dashboard's scenario. */
    public static void host(Window owner, Scenario current, RoundGame.Title chosen) {
        RealGameWindow window = new RealGameWindow(true);
        window.open(owner, RealGameForm.toHost(current, chosen, window.view::start));
    }

    /** If the dashboard's scenario has a user's game, the host may play that. */
    public static void join(Window owner, Scenario current) {
        RealGameWindow window = new RealGameWindow(false);
        window.open(owner, RealGameForm.toJoin(current, window.view::start));
    }

    private void open(Window owner, RealGameForm form) {
        stage.initOwner(owner);
        view.ask(form);
        stage.show();
    }
}
