package synclab.ui.internal.lessons;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.lessons.LessonFocus;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.lessons.StepWatcher;
import synclab.ui.internal.kit.BackgroundJob;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.stage.StageView;

/** Takes the student through a lesson: a page to predict on, then panels beside the run, to try it and to say why. */
public final class LessonGuide {
    /**
     * The parts of the window that a lesson drives.
     *
     * @param hasStage is false with a student's own engine parts, which only Details runs
     */
    public record Window(
            ScenarioModel model,
            Playback playback,
            LensSelection selection,
            Pages pages,
            StageView stage,
            ObjectProperty<ScreenName> screen,
            boolean hasStage,
            Consumer<ScenarioLibrary.NamedScenario> switchTo) {}

    private static final PseudoClass EXPLAINING = PseudoClass.getPseudoClass("explaining");

    final LessonProgress progress;
    final BackgroundJob<LessonResults> evidence;
    final StepWatcher watcher;

    private final Window window;
    private final ScenarioModel model;
    private final LessonControls controls;
    private final LessonOnStage onStage;
    private final LessonInDetails inDetails;

    /** Holds the panel of the present part, and moves with the student from screen to screen. */
    private final StackPane side = Widgets.styled(new StackPane(), "side", "lesson-panel");

    private boolean opening;

    /** {@code evidence} makes the runs that an explanation quotes. Like {@code progress}, it outlives the view. */
    public LessonGuide(LessonProgress progress, BackgroundJob<LessonResults> evidence, Window window) {
        this.evidence = evidence;
        this.progress = progress;
        this.window = window;
        this.model = window.model();
        this.controls = new LessonControls(model, window.selection());
        this.watcher = new StepWatcher(progress, model::scenario, window.playback());
        model.current().addListener((property, old, entry) -> watcher.scenarioChanged());
        window.playback().now().addListener((property, old, now) -> watcher.check());
        this.onStage = new LessonOnStage(window.stage(), watcher, this::leaveIfShown);
        this.inDetails = new LessonInDetails(model, window.selection(), watcher);
        window.pages().add(Pages.Page.PREDICT, () -> new PredictPage(this));
        window.pages().add(Pages.Page.CODE, () -> new CodePage(progress.lesson()));
        model.onOpen(() -> {
            if (!opening) {
                leaveIfShown();
            }
        });
        // A lesson may offer the engine as one of its controls, so an edit can change which engines to show.
        model.current().addListener((property, old, entry) -> {
            if (old.scenario().get(Settings.ENGINE) != entry.scenario().get(Settings.ENGINE)) {
                Platform.runLater(this::place);
            }
        });
        window.screen().addListener((property, old, screen) -> place());
    }

    /** What takes the place of the settings in Details during a lesson; otherwise null. */
    public ReadOnlyObjectProperty<@Nullable Node> panelInDetails() {
        return inDetails.panel;
    }

    /** Whether a lesson's panel is beside the run. */
    public boolean isShown() {
        return !side.getChildren().isEmpty();
    }

    /** The lesson whose question or panel is on screen. */
    public Optional<Lesson> lesson() {
        boolean isAsking = window.pages().shown().equals(Optional.of(Pages.Page.PREDICT));
        return isAsking || isShown() ? Optional.of(progress.lesson()) : Optional.empty();
    }

    public void begin(Lesson lesson) {
        leave();
        progress.begin(lesson);
        measure();
        // Open the run now, so that the top bar names the lesson. The question's page hides the rest of it.
        open(Lesson.START);
        window.screen().set(ownScreen());
        window.pages().open(Pages.Page.PREDICT);
    }

    /** Shows the panel that was open before the window was rebuilt in another look, if there was one. */
    public void resume() {
        if (progress.part() != LessonProgress.Part.NONE) {
            show(progress.part());
        }
    }

    /** Ends the lesson. Its run stays on screen, with all the settings back in place of the lesson's panel. */
    public void leave() {
        progress.moveTo(LessonProgress.Part.NONE);
        side.getChildren().clear();
        onStage.release();
        inDetails.release();
    }

    void measure() {
        Lesson measured = progress.lesson();
        evidence.start(unused -> new LessonResults(measured.runs()));
    }

    void startTrying() {
        window.screen().set(ownScreen());
        show(LessonProgress.Part.TRY);
        window.playback().speedPercent().set(100);
        showRun(Lesson.START);
    }

    /** The answer is about the run that the question described, so that run goes back on screen beside it. */
    void explain() {
        show(LessonProgress.Part.WHY);
        if (!isShowing(Lesson.START)) {
            showRun(Lesson.START);
        }
    }

    /** Changes the panel, and leaves the run as it is. */
    void show(LessonProgress.Part part) {
        progress.moveTo(part);
        boolean explaining = part == LessonProgress.Part.WHY;
        Node panel = explaining ? new WhyPanel(this) : new TryPanel(this, controls.show(progress.lesson()));
        side.pseudoClassStateChanged(EXPLAINING, explaining);
        side.getChildren().setAll(List.of(panel));
        place();
        panel.requestFocus();
    }

    /** Puts one of the lesson's runs on screen, and leaves the panel as it is. */
    void showRun(String run) {
        open(run);
        place();
        if (run.equals(Lesson.START)) {
            watcher.holdOpeningRun();
        }
    }

    /** Whether one of the lesson's runs is on screen, unchanged. */
    boolean isShowing(String run) {
        return progress.scenarioOf(run).toToml().equals(model.scenario().toToml());
    }

    void showPage(Pages.Page page) {
        window.pages().open(page);
    }

    /** A view that is being rebuilt opens its scenario before it resumes the lesson, which must not end it. */
    private void leaveIfShown() {
        if (isShown()) {
            leave();
        }
    }

    private ScreenName ownScreen() {
        return window.hasStage() && progress.lesson().presentation().onStage() ? ScreenName.STAGE : ScreenName.DETAILS;
    }

    /** Puts the panel on the screen that is showing. Going to a screen that cannot run the lesson ends it. */
    private void place() {
        if (!isShown()) {
            return;
        }
        LessonFocus focus = LessonFocus.of(progress.lesson(), model.scenario());
        ScreenName screen = window.screen().get();
        if (screen == ScreenName.DETAILS) {
            onStage.release();
            inDetails.show(side, focus);
        } else if (screen == ScreenName.STAGE && focus.fitsStage()) {
            inDetails.release();
            onStage.show(side, focus);
        } else {
            leave();
        }
    }

    private void open(String run) {
        String name = progress.lesson().name();
        String label = run.equals(Lesson.START) ? name : name + ": " + run;
        opening = true;
        window.switchTo().accept(model.library().findOrAdd(() -> label, progress.scenarioOf(run)));
        opening = false;
    }
}
