package synclab.ui.internal.lessons;

import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recording.WatchList;

/** Takes the student through a lesson: a page to predict on, the engines to try it in, and a page that says why. */
public final class LessonGuide {
    final LessonProgress progress;

    private final ScenarioModel model;
    private final LessonControls controls;
    private final Pages pages;
    private final Consumer<ScenarioLibrary.NamedScenario> switchTo;
    private final ObjectProperty<@Nullable Node> panel = new SimpleObjectProperty<>();
    private boolean opening;

    public LessonGuide(
            LessonProgress progress,
            ScenarioModel model,
            LensSelection selection,
            Pages pages,
            Consumer<ScenarioLibrary.NamedScenario> switchTo) {
        this.progress = progress;
        this.model = model;
        this.controls = new LessonControls(model, selection);
        this.pages = pages;
        this.switchTo = switchTo;
        pages.add(Pages.Page.PREDICT, () -> new PredictPage(this));
        pages.add(Pages.Page.WHY, () -> new WhyPage(this));
        model.onOpen(() -> {
            if (!opening) {
                leave();
            }
        });
    }

    /** What takes the place of the settings while a lesson is being tried; otherwise null. */
    public ReadOnlyObjectProperty<@Nullable Node> panel() {
        return panel;
    }

    public void begin(Lesson lesson) {
        leave();
        progress.begin(lesson);
        // Open the run now, so that the top bar names the lesson. The question's page hides the rest of it.
        open(Lesson.START);
        pages.open(Pages.Page.PREDICT);
    }

    /** Puts one of the lesson's runs on screen, with the lesson's engines and controls. */
    void tryRun(String run) {
        Lesson lesson = progress.lesson();
        open(run);
        Engine own = model.scenario().get(Settings.ENGINE);
        if (WatchList.ENGINES.containsAll(lesson.engines()) && WatchList.ENGINES.contains(own)) {
            model.changeWatchList(watchList ->
                    new WatchList(lesson.engines(), watchList.peers(), watchList.subject()).including(own));
        }
        showPanel();
    }

    public void showPanel() {
        model.enginesFixed().set(true);
        LessonPanel shown =
                new LessonPanel(this, controls.show(progress.lesson().controls()));
        panel.set(shown);
        shown.requestFocus();
    }

    void explain() {
        progress.finish();
        pages.open(Pages.Page.WHY);
    }

    void showList() {
        pages.open(Pages.Page.LESSONS);
    }

    /** Ends the lesson. Its run stays on screen, with all the settings back in place of the lesson's panel. */
    void leave() {
        model.enginesFixed().set(false);
        panel.set(null);
    }

    private void open(String run) {
        Lesson lesson = progress.lesson();
        Scenario scenario = Objects.requireNonNull(lesson.runs().get(run)).withoutDescription();
        String label = run.equals(Lesson.START) ? lesson.name() : lesson.name() + ": " + run;
        opening = true;
        switchTo.accept(model.library().findOrAdd(() -> label, scenario));
        opening = false;
    }
}
