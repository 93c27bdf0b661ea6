package synclab.web.internal.tour;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedScenario;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.tour.Tour;
import synclab.stage.internal.tour.TourFigures;
import synclab.stage.internal.tour.TourStep;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.controls.DirectionPad;
import synclab.web.internal.controls.SettingInput;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Scrolling;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;
import synclab.web.internal.stage.Stage;

/** One step of the tour, beside the stage: its idea, its goal and its control, and then what the student has just seen. */
public final class TourScreen implements Screen, SettingInput.Subject {
    private static final Tour TOUR = new Tour();

    private final Site site;
    private final StageWords words;
    private final int number;
    private final TourStep step;
    private final TourStep.Texts texts;
    private final Stage stage;
    private final HTMLElement goalHeading =
            Html.with(Html.with(Html.of("h3", ""), "id", "tour-goal"), "aria-live", "polite");
    private final HTMLElement goal = Html.of("div", "goal dock");
    private final HTMLElement tally = Html.with(Html.of("p", ""), "id", "tour-tally");
    private final HTMLElement done = Html.with(Html.with(Html.of("p", "done"), "id", "tour-done"), "role", "status");
    private final HTMLElement footer = Html.of("div", "buttons footer");
    private final StepLinks steps;

    /** Leads to the explanation, when that has appeared where it cannot be seen. */
    private final HTMLElement why;

    private final HTMLElement next;
    private final HTMLElement element;
    private Link link;
    private Scenario scenario;
    private boolean isExplained;

    /** Throws {@link BadInput} if the link names no step. Of its settings, only that of the step's control counts. */
    public TourScreen(Site site, Link opened) {
        this.site = site;
        words = site.words();
        number = TOUR.numberIn(opened, site.progress());
        step = TOUR.step(number);
        texts = step.textsIn(words);
        scenario = step.scenarioIn(opened);
        link = step.linkWith(scenario);
        steps = new StepLinks(site, TOUR, number);
        why = site.button("tour-why", "page.why", this::goToExplanation);
        stage = new Stage(site, Optional.empty());
        stage.onMoment(this::checkGoal);
        next = Html.with(
                Html.link(
                        words.get("tour.skip"),
                        (isLast() ? Link.EMPTY.with(Field.LESSON, "") : linkTo(number + 1)).fragment()),
                "id",
                "tour-next");
        next.setClassName("button wide");
        element = Html.of("div", "screen guide tour", introduction(), task(), stage.element());
        rerun();
        stage.start(opened, step.speedPercent());
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        return step.isSteered() ? link : link.at(stage.playhead(), step.speedPercent());
    }

    @Override
    public void frame(long elapsedMicros) {
        stage.frame(elapsedMicros);
    }

    @Override
    public boolean press(KeyboardEvent key) {
        return stage.press(key);
    }

    @Override
    public void release(KeyboardEvent key) {
        stage.release(key);
    }

    @Override
    public void releaseAll() {
        stage.releaseAll();
    }

    @Override
    public Scenario scenario() {
        return scenario;
    }

    @Override
    public void edit(Setting<?> setting, UnaryOperator<Scenario> change) {
        scenario = change.apply(scenario);
        link = LinkedScenario.withValueOf(link, setting, scenario);
        rerun();
        // Start again, so that the student sees all of what the change does.
        stage.playhead().seek(0);
        if (!Browser.wantsLessMotion()) {
            stage.playhead().play();
        }
        stage.reveal();
    }

    private HTMLElement introduction() {
        return Html.of(
                "div",
                "introduction",
                steps.element(),
                Html.with(Html.with(Html.text("h2", "", texts.title()), "id", "tour-title"), "data-entry", ""),
                Html.text("p", "", step.introductionIn(words)));
    }

    private HTMLElement task() {
        Html.add(goal, Html.of("div", "goal-heading", goalHeading, why), Html.text("p", "instruction", texts.goal()));
        step.control().ifPresent(setting -> Html.add(goal, new SettingInput(setting, step.range(), this).element()));
        if (step.isSteered()) {
            Html.add(goal, DirectionPad.of(words, this::steer));
        }
        if (step.control().isEmpty() && !step.isSteered()) {
            // On a phone the row's own button is out of sight.
            Html.add(goal, site.button("tour-follow", "follow", this::followKey));
        }
        Html.setShown(tally, !texts.tally().isEmpty());
        Html.add(goal, tally);
        if (number > 1) {
            HTMLElement back =
                    Html.link(words.get("tour.back"), linkTo(number - 1).fragment());
            back.setClassName("button");
            Html.add(footer, back);
        }
        Html.add(footer, next);
        showProgress();
        return Html.of("div", "task", goal, done, footer);
    }

    private void steer(int button, boolean isDown) {
        stage.steer(button, isDown);
        if (isDown) {
            stage.reveal();
        }
    }

    private void followKey() {
        stage.run()
                .filter(StageRun::isComplete)
                .ifPresent(run -> stage.closeUp().followNext(run.rows().get(0)));
    }

    private void goToExplanation() {
        Html.focus(done);
        Html.reveal(footer);
        Html.reveal(done);
    }

    private void showProgress() {
        steps.refresh();
        if (site.progress().hasFinishedTourStep(step.name())) {
            Html.setText(next, words.get(isLast() ? "tour.lessons" : "tour.next"));
            next.getClassList().add("primary");
        }
    }

    /** Runs the scenario, and takes back whatever was said of an earlier run. */
    private void rerun() {
        isExplained = false;
        Html.setText(goalHeading, words.get("tour.goal"));
        Html.setText(done, "");
        Html.setShown(why, false);
        goal.getClassList().remove("met");
        stage.show(scenario, step.focus(), 1);
    }

    private void checkGoal() {
        StageRun run = stage.run().orElseThrow();
        TourFigures figures = new TourFigures(
                step, run, stage.playhead().nowMicros(), stage.closeUp().hasJourneyEnded());
        Html.setText(tally, figures.fill(texts.tally()));
        if (!isExplained && (step.isSteered() || run.isComplete()) && step.isMetBy(figures)) {
            isExplained = true;
            site.progress().finishTourStep(step.name());
            Html.setText(goalHeading, words.get("tour.met"));
            Html.setText(done, figures.fill(texts.done()));
            goal.getClassList().add("met");
            showProgress();
            // Scrolling to it would move the control from under the finger.
            Html.setShown(why, Scrolling.isCutOff(done, footer));
            if (step.control().isPresent()) {
                stage.playhead().pause();
            }
        }
    }

    private boolean isLast() {
        return number == TOUR.names().size();
    }

    private static Link linkTo(int number) {
        return StepLinks.linkTo(TOUR, number);
    }
}
