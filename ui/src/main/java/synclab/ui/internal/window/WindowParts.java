package synclab.ui.internal.window;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.kit.TextPrompt;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.lessons.GlossaryPage;
import synclab.ui.internal.lessons.LessonGuide;
import synclab.ui.internal.lessons.LessonList;
import synclab.ui.internal.model.KeyboardPlay;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recordedlink.RecordedLinkBar;
import synclab.ui.internal.scenarios.ScenarioBrowser;
import synclab.ui.internal.scenarios.ScenarioFiles;
import synclab.ui.internal.stage.StageModel;
import synclab.ui.internal.stage.StageView;
import synclab.ui.internal.studies.AdviserPage;
import synclab.ui.internal.studies.TradeOffPage;
import synclab.ui.internal.tour.TourGuide;

/** What the window's screens share: the scenario, the playhead, and whatever lies over or beside any of them. */
final class WindowParts {
    private static final long LOOK_AHEAD_MICROS = 30_000_000;

    final Playback playback = new Playback();
    final Banner banner = new Banner();

    /** Says why a user's game did not load. Unlike the banner, it stays while the settings change. */
    final Banner loadFault = new Banner("load-fault");

    final ObjectProperty<ScreenName> screen = new SimpleObjectProperty<>();
    final PlaybackBar playbackBar = new PlaybackBar(playback);
    final TextPrompt prompt = new TextPrompt();
    final ScenarioModel model;
    final KeyboardPlay keyboard;
    final LensSelection selection;
    final ScenarioFiles files;
    final ScenarioBrowser browser;
    final RecordedLinkBar recordedLinks;
    final Pages pages;
    final StageView stage;
    final TourGuide tour;
    final LessonGuide guide;

    WindowParts(Scenario scenario, Parts engineParts, FileDialogs dialogs, PageModels pageModels) {
        model = new ScenarioModel(scenario, engineParts, playback::nowMicros);
        keyboard = new KeyboardPlay(model, playback);
        selection = new LensSelection(model, playback);
        files = new ScenarioFiles(model, playback, keyboard, dialogs, banner);
        browser = new ScenarioBrowser(model, files::switchTo);
        recordedLinks = new RecordedLinkBar("recorded", files::removeRecording);
        pages = new Pages(this::pauseForPage, pageModels::cancelStudies);
        stage = new StageView(new StageModel(model, playback, banner), model, playback);
        tour = new TourGuide(pageModels.progress, model, playback, stage, screen, pages);
        boolean hasStage = engineParts.equals(Parts.STANDARD);
        guide = new LessonGuide(
                pageModels.lessons,
                pageModels.lessonEvidence,
                new LessonGuide.Window(model, playback, selection, pages, stage, screen, hasStage, files::switchTo));
        Optional<Runnable> startTour = hasStage ? Optional.of(tour::resume) : Optional.empty();
        pages.add(Pages.Page.LESSONS, () -> new LessonList(guide, dialogs, banner, startTour, tour::offerAfresh));
        pages.add(Pages.Page.TRADEOFFS, () -> new TradeOffPage(pageModels.tradeOffs, model, files::switchTo));
        pages.add(Pages.Page.ADVISER, () -> new AdviserPage(pageModels.adviser, model.library(), files::switchTo));
        pages.add(Pages.Page.GLOSSARY, GlossaryPage::new);

        model.onOpen(pages::close);

        followRecordings();
        model.current().addListener((property, old, entry) -> banner.hide());
        keyboard.active().addListener((property, old, active) -> {
            pages.close();
            // The game that is played replaces a lesson's run.
            guide.leave();
        });
        screen.addListener((property, old, name) -> pages.close());
    }

    private void followRecordings() {
        // A game that is being played ends at the playhead, so the chart looks ahead, and grows only now and then.
        Runnable showMoment = () -> recordedLinks.showMoment(
                playback.nowMicros(),
                keyboard.active().get()
                        ? (playback.nowMicros() / LOOK_AHEAD_MICROS + 1) * LOOK_AHEAD_MICROS
                        : playback.end().get());
        playback.now().addListener((property, old, now) -> showMoment.run());
        playback.end().addListener((property, old, end) -> showMoment.run());
        model.current().addListener((property, old, entry) -> recordedLinks.show(entry.scenario()));
        recordedLinks.show(model.scenario());
    }

    private void pauseForPage() {
        keyboard.stop();
        playback.pause();
        banner.hide();
    }
}
