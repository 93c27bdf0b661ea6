package synclab.ui.internal.window;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.lessons.BuiltInLessons;
import synclab.stage.internal.lessons.LessonLink;
import synclab.stage.internal.links.BrowserLimits;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedRound;
import synclab.stage.internal.links.LinkedScenario;
import synclab.stage.internal.links.SiteAddress;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.progress.StudentProgress;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.lens.Lenses;

/** Puts the link of what is on screen on the clipboard, and says what a browser will not show of it. */
final class LinkCopier {
    /** A link, and perhaps a warning about it. */
    private record Copy(Link link, Optional<String> warning) {}

    private final DashboardView view;
    private final WindowParts parts;
    private final StudentProgress progress;

    LinkCopier(DashboardView view, WindowParts parts, StudentProgress progress) {
        this.view = view;
        this.parts = parts;
        this.progress = progress;
    }

    void copy() {
        // A game at the keyboard becomes a scenario only when it stops.
        parts.keyboard.stop();
        try {
            Copy copy = ofScreen();
            SiteAddress.parse(progress.siteAddress())
                    .ifPresentOrElse(site -> put(copy, site), () -> askForSite(site -> put(copy, site)));
        } catch (BadInput tooLong) {
            parts.banner.showError(Refusals.explain(tooLong));
        }
    }

    void changeSite() {
        askForSite(site -> parts.banner.showBriefly(Messages.get("link.site.done", site.page())));
    }

    private void askForSite(Consumer<SiteAddress> then) {
        if (view.screen() == ScreenName.PLAY) {
            view.play().stop();
        }
        parts.prompt.ask("link.site", progress.siteAddress(), typed -> {
            Optional<SiteAddress> site = SiteAddress.parse(typed);
            site.map(SiteAddress::page).ifPresent(progress::setSiteAddress);
            site.ifPresent(then);
            return site.isPresent() ? Optional.empty() : Optional.of(Messages.get("link.site.bad"));
        });
    }

    private void put(Copy copy, SiteAddress site) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, site.addressOf(copy.link())));
        String done = Messages.get("link.copied", site.page());
        copy.warning()
                .ifPresentOrElse(
                        warning -> parts.banner.showNote(Messages.sentences(done, warning)),
                        () -> parts.banner.showBriefly(done));
    }

    private Copy ofScreen() {
        if (parts.pages.shown().equals(Optional.of(Pages.Page.LESSONS))) {
            return new Copy(Link.EMPTY.with(Field.LESSON, ""), Optional.empty());
        }
        if (view.screen() == ScreenName.PLAY) {
            LinkedRound round = view.play().choices();
            return new Copy(round.link(), warningIf(round.game().title() == RoundGame.Title.OWN, "link.ownGame"));
        }
        return parts.guide
                .lesson()
                .filter(BuiltInLessons::includes)
                .map(lesson -> new Copy(
                        LessonLink.toQuestion(lesson.name()).link(),
                        warningIf(!lesson.presentation().onStage(), "link.detailsLesson")))
                .or(() -> parts.tour.link().map(link -> new Copy(link, Optional.empty())))
                .orElseGet(this::ofScenario);
    }

    private Copy ofScenario() {
        Scenario scenario = parts.model.scenario();
        Link link = LinkedScenario.linkTo(scenario)
                .showing(parts.model.watchList().engines(), scenario)
                .at(parts.playback, Link.USUAL_SPEED);
        return new Copy(
                link,
                BrowserLimits.refusalOf(scenario, StageWords.in(Messages.locale()))
                        .map(reason -> Messages.get("link.tooLarge", reason))
                        .or(() -> warningIf(!view.hasStage(), "link.lab"))
                        .or(() -> warningIf(!Games.choiceOf(scenario).isBuiltIn(), "link.ownGame"))
                        .or(() -> warningIf(parts.guide.lesson().isPresent(), "link.ownLesson"))
                        .or(() -> warningIf(Lenses.needsDetails(scenario), "link.details")));
    }

    private static Optional<String> warningIf(boolean applies, String key) {
        return applies ? Optional.of(Messages.get(key)) : Optional.empty();
    }
}
