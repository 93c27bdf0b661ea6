package synclab.ui.internal.window;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import javafx.concurrent.ScheduledService;
import javafx.concurrent.Task;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import synclab.core.internal.engine.GameFault;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.ui.internal.kit.LatestRequest;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.model.ScenarioLibrary;

/**
 * Loads a user's game again after each save, off the JavaFX thread. It outlives a view, which is built anew for each
 * change of language or theme.
 */
final class GameWatcher extends ScheduledService<Optional<GameChoice>> {
    private static final Duration LOOK_EVERY = Duration.millis(400);

    private final OwnGame own;
    private Optional<BadInput> fault;
    private boolean hasLoaded;
    private @Nullable WindowParts window;

    GameWatcher(OwnGame own) {
        this.own = own;
        this.fault = own.firstFault();
        this.hasLoaded = fault.isEmpty();
        setPeriod(LOOK_EVERY);
        setBackoffStrategy(same -> LOOK_EVERY);
    }

    /** From now on, new code and its faults go to this view. */
    void reportTo(WindowParts parts) {
        window = parts;
        showFault(parts);
    }

    @Override
    protected Task<Optional<GameChoice>> createTask() {
        return new Task<>() {
            @Override
            protected Optional<GameChoice> call() {
                return own.folder().hasChanged() ? Optional.of(own.folder().load()) : Optional.empty();
            }
        };
    }

    @Override
    protected void succeeded() {
        // The superclass clears the value as it schedules the next look.
        Optional<GameChoice> loaded = getValue();
        super.succeeded();
        loaded.ifPresent(game -> use(game, requireNonNull(window)));
    }

    @Override
    protected void failed() {
        Throwable failure = getException();
        super.failed();
        if (failure instanceof BadInput refusal) {
            fault = Optional.of(refusal);
            showFault(requireNonNull(window));
        } else {
            LatestRequest.rethrow(failure);
        }
    }

    private void use(GameChoice game, WindowParts parts) {
        try {
            parts.keyboard.stop();
            boolean hadEnded =
                    parts.playback.nowMicros() >= parts.playback.end().get();
            parts.model.useOwnGame(game);
            if (!hasLoaded) {
                ScenarioLibrary.NamedScenario first =
                        parts.model.library().entryOf(own.firstScenario().apply(game));
                parts.tour.leave();
                parts.guide.leave();
                parts.files.switchTo(first);
                hasLoaded = true;
            } else if (hadEnded
                    && parts.screen.get() != ScreenName.PLAY
                    && !Games.choiceOf(parts.model.scenario()).isBuiltIn()) {
                // The last run may have stopped at a fault, where the new one would show nothing.
                parts.playback.seek(0);
                parts.playback.play();
            }
            // A screen may already have said more about the new code.
            if (!parts.banner.isVisible()) {
                parts.banner.showBriefly(Messages.get("ownGame.reloaded"));
            }
            fault = Optional.empty();
        } catch (BadInput refusal) {
            fault = Optional.of(refusal);
        } catch (GameFault broken) {
            fault = Optional.of(ErrorCode.GAME_CANNOT_LOAD.error(String.valueOf(broken.getMessage())));
        }
        showFault(parts);
    }

    private void showFault(WindowParts parts) {
        fault.ifPresentOrElse(
                refusal -> parts.loadFault.showError(
                        Messages.get(hasLoaded ? "ownGame.kept" : "ownGame.none", Refusals.explain(refusal))),
                parts.loadFault::hide);
    }
}
