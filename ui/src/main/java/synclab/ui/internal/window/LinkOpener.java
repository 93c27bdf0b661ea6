package synclab.ui.internal.window;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.input.Clipboard;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.lessons.BuiltInLessons;
import synclab.stage.internal.lessons.LessonLink;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedRound;
import synclab.stage.internal.links.LinkedScenario;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.progress.StudentProgress;
import synclab.stage.internal.tour.Tour;
import synclab.stage.internal.tour.TourStep;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.ScreenName;

/** Shows what a link names. It reads only the part after the #, and fetches nothing. */
public final class LinkOpener {
    private final DashboardView view;
    private final WindowParts parts;

    LinkOpener(DashboardView view, WindowParts parts) {
        this.view = view;
        this.parts = parts;
    }

    /** Throws {@link BadInput} if there is no such tour step, lesson or round. It needs no window. */
    public static void check(Link link, Optional<Scenario> ownGame) {
        if (link.has(Field.TOUR)) {
            Tour tour = new Tour();
            tour.step(tour.numberIn(link, StudentProgress.inMemory())).scenarioIn(link);
        } else if (link.has(Field.PLAY)) {
            LinkedRound.of(link, ownGame.map(RoundGame::of));
        } else if (!link.get(Field.LESSON).orElse("").isEmpty()) {
            LessonLink.of(link);
        }
    }

    void ask() {
        parts.keyboard.stop();
        parts.prompt.ask("link.open", linkOnClipboard().orElse(""), this::tryToOpen);
    }

    void paste() {
        linkOnClipboard()
                .ifPresentOrElse(
                        text -> tryToOpen(text).ifPresent(parts.banner::showError),
                        () -> parts.banner.showBriefly(Messages.get("link.noneToPaste")));
    }

    /** Goes to the link's screen, rows, speed and moment. If it has a scenario, that must be open already. */
    void follow(Link link) {
        if (link.has(Field.TOUR)) {
            TourStep step = parts.tour.open(link);
            if (!step.isSteered()) {
                goToMoment(link, step.speedPercent());
            }
        } else if (link.has(Field.PLAY)) {
            LinkedRound round = LinkedRound.of(link, ownGame().map(RoundGame::of));
            view.show(ScreenName.PLAY);
            parts.pages.close();
            view.play().open(round);
        } else if (link.get(Field.LESSON).equals(Optional.of(""))) {
            parts.pages.open(Pages.Page.LESSONS);
        } else if (link.has(Field.LESSON)) {
            parts.guide.begin(BuiltInLessons.named(LessonLink.of(link).name()));
        } else {
            parts.tour.hideOffer();
            List<Engine> engines = link.engines();
            IntStream.range(0, engines.size())
                    .forEach(row -> parts.model.changeWatchList(list -> list.withEngine(row, engines.get(row))));
            goToMoment(link, Link.USUAL_SPEED);
        }
    }

    /** Returns why the link cannot be opened, in which case nothing has changed. */
    private Optional<String> tryToOpen(String text) {
        try {
            Link link = Link.pasted(text);
            if (!view.hasStage() && (link.has(Field.TOUR) || link.has(Field.PLAY))) {
                return Optional.of(Messages.get("link.needsStage"));
            }
            if (link.otherScreen().isEmpty()) {
                openScenario(link);
            }
            follow(link);
            parts.browser.close();
            return Optional.empty();
        } catch (BadInput refusal) {
            return Optional.of(Refusals.explain(refusal));
        }
    }

    private void openScenario(Link link) {
        Scenario scenario = LinkedScenario.of(
                link,
                () -> ownGame().orElseGet(() -> Scenarios.builtIn(Scenarios.defaultName())),
                parts.model.ownGame().map(game -> new GameChoice(game.name(), game.code())));
        parts.keyboard.stop();
        parts.files.switchTo(parts.model.library().entryOf(scenario));
    }

    private void goToMoment(Link link, int usualSpeed) {
        parts.playback.setSpeed(link.speed().orElse(usualSpeed));
        link.atMicros().ifPresentOrElse(parts.playback::waitAt, parts.playback::play);
    }

    private Optional<Scenario> ownGame() {
        return parts.model.library().firstOfOwnGame();
    }

    private static Optional<String> linkOnClipboard() {
        return Optional.ofNullable(Clipboard.getSystemClipboard().getString()).filter(Link::resembles);
    }
}
