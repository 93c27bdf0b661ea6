package synclab.ui.internal.tour;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.progress.StudentProgress;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.tour.Tour;
import synclab.stage.internal.tour.TourFigures;
import synclab.stage.internal.tour.TourStep;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.stage.StageGuide;
import synclab.ui.internal.stage.StageView;

/** Puts the tour's steps on the stage, and watches the run for each step's goal. */
public final class TourGuide {
    /** A step that is on the stage. */
    private record Visit(int number, TourStep step, TourPanel panel, StageGuide guide) {}

    /** What the window showed before the tour, and shows again after it. */
    private record Before(ScenarioLibrary.NamedScenario entry, int speedPercent) {}

    final StudentProgress progress;
    private final ScenarioModel model;
    private final Playback playback;
    private final StageView stage;
    private final ObjectProperty<ScreenName> screen;
    private final Pages pages;
    private final BooleanProperty offered = new SimpleBooleanProperty();
    private @Nullable Tour tour;
    private @Nullable Visit visit;
    private @Nullable Before before;
    private boolean opening;

    /** The run whose numbers the panel's explanation quotes. */
    private @Nullable StageRun explained;

    public TourGuide(
            StudentProgress progress,
            ScenarioModel model,
            Playback playback,
            StageView stage,
            ObjectProperty<ScreenName> screen,
            Pages pages) {
        this.progress = progress;
        this.model = model;
        this.playback = playback;
        this.stage = stage;
        this.screen = screen;
        this.pages = pages;
        TourOffer offer = new TourOffer(() -> begin(1), () -> {
            progress.declineTour();
            offered.set(false);
        });
        offer.visibleProperty().bind(offered.and(stage.model().guide().isNull()));
        stage.offer(offer);
        stage.onMoment(this::checkGoal);
        model.current().addListener((property, old, entry) -> {
            if (visit != null && !opening) {
                // Start again, so that the student sees all of what the change does.
                visit.panel().refresh();
                playback.seek(0);
                playback.play();
            }
        });
        // The offer covers the events, so it makes way for a student who has gone on to look at something.
        stage.onEventChosen(event -> offered.set(false));
        model.onOpen(() -> {
            offered.set(false);
            if (!opening) {
                end();
            }
        });
        offered.set(progress.isTourOffered());
    }

    /** Opens the first step that the student has not finished. */
    public void resume() {
        begin(visit == null ? tour().nextFor(progress) : visit.number());
    }

    /** Opens a step, by its number from 1. */
    public void begin(int number) {
        offered.set(false);
        screen.set(ScreenName.STAGE);
        stage.spotlight().close();
        if (visit == null) {
            before = new Before(model.current().get(), playback.speedPercent().get());
        }
        TourStep step = put(number);
        opening = true;
        playback.seek(0);
        model.open(ScenarioLibrary.unlisted(step::name, step.scenario()));
        opening = false;
        requireNonNull(visit).panel().refresh();
        playback.speedPercent().set(step.speedPercent());
        playback.play();
    }

    /** Opens the step that a link names, and returns it. If this throws {@link BadInput}, nothing has changed. */
    public TourStep open(Link link) {
        int number = tour().numberIn(link, progress);
        TourStep step = tour().step(number);
        Scenario linked = step.scenarioIn(link);
        begin(number);
        model.edit(unused -> linked);
        return step;
    }

    /** The link to the step and the moment that are on the stage. Empty if the tour is not under way. */
    public Optional<Link> link() {
        return Optional.ofNullable(visit).map(Visit::step).map(step -> {
            Link link = step.linkWith(model.scenario());
            return step.isSteered() ? link : link.at(playback, step.speedPercent());
        });
    }

    /** Uncovers the events, for someone who came to see a particular one. */
    public void hideOffer() {
        offered.set(false);
    }

    /** Ends the tour and offers it again, for the next student. */
    public void offerAfresh() {
        leave();
        offered.set(true);
    }

    /** Goes on with the tour of the view that this one replaces. The scenario must have been taken over already. */
    public void takeOver(TourGuide earlier) {
        offered.set(earlier.offered.get());
        if (earlier.visit != null) {
            before = earlier.before;
            put(earlier.visit.number());
        }
    }

    Tour tour() {
        if (tour == null) {
            tour = new Tour();
        }
        return tour;
    }

    /** Ends the tour, if it is under way, and brings back what the window showed before it. */
    public void leave() {
        Before restored = before;
        if (visit != null && restored != null) {
            end();
            playback.seek(0);
            model.open(restored.entry());
            playback.play();
        }
    }

    void goOnToLessons() {
        leave();
        pages.open(Pages.Page.LESSONS);
    }

    private TourStep put(int number) {
        TourStep step = tour().step(number);
        TourPanel panel = new TourPanel(this, number, step, model);
        StageGuide guide = new StageGuide(panel, step.focus());
        visit = new Visit(number, step, panel, guide);
        explained = null;
        stage.model().guide().set(guide);
        panel.refresh();
        panel.requestFocus();
        return step;
    }

    private void end() {
        if (visit != null) {
            StageGuide own = visit.guide();
            visit = null;
            if (own.equals(stage.model().guide().get())) {
                stage.model().guide().set(null);
            }
            playback.speedPercent().set(requireNonNull(before).speedPercent());
        }
    }

    private void checkGoal() {
        StageRun run = stage.model().run().get();
        if (visit == null || run == null) {
            return;
        }
        TourFigures figures = new TourFigures(
                visit.step(),
                run,
                playback.nowMicros(),
                stage.spotlight().closeUp().hasJourneyEnded());
        visit.panel().showTally(figures);
        if (run != explained && !stage.model().isBusy() && visit.step().isMetBy(figures)) {
            explained = run;
            progress.finishTourStep(visit.step().name());
            boolean pauses = visit.step().control().isPresent();
            visit.panel().showDone(figures, pauses);
            if (pauses) {
                playback.pause();
            }
        }
    }
}
