package synclab.web.internal.lessons;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Words;
import synclab.stage.internal.lessons.LessonLink;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.lessons.LessonWords;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedScenario;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.web.internal.controls.SettingInput;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/** A lesson's run, beside what to try and only the controls for it. */
final class TryScreen implements Screen, SettingInput.Subject {
    private final Site site;
    private final LessonProgress progress;
    private final LessonStage stage;
    private final List<SettingInput> controls;
    private final HTMLElement element;

    /** The part, with each control that has been changed. */
    private Link link;

    /** Throws {@link BadInput}. Of the link's settings, only those of the lesson's controls count. */
    TryScreen(Site site, LessonProgress progress, Link opened) {
        this.site = site;
        this.progress = progress;
        Lesson lesson = progress.lesson();
        stage = new LessonStage(site, progress);
        link = LessonLink.toTry(lesson.name()).link();
        Scenario scenario = progress.scenarioOf(Lesson.START);
        for (Assignment given : opened.assignments()) {
            for (Setting<?> setting : lesson.controls()) {
                if (setting.path().equals(Words.fold(given.path()))) {
                    scenario = scenario.with(List.of(given));
                    link = LinkedScenario.withValueOf(link, setting, scenario);
                }
            }
        }
        stage.open(scenario, !link.has(Field.SET), opened);
        controls = lesson.controls().stream()
                .map(setting -> new SettingInput(setting, Optional.empty(), this))
                .toList();

        StepList steps = new StepList(site, progress);
        HTMLElement inputs = Html.of("div", "lesson-controls");
        controls.forEach(control -> Html.add(inputs, control.element()));
        Link toWhy = LessonLink.toWhy(lesson.name(), Lesson.START).link();
        HTMLElement why = LessonScreens.button("lesson.why", toWhy, "wide");
        // On a small screen that button is out of sight, so this one takes the place of the last step's reminder.
        HTMLElement onward =
                Html.with(LessonScreens.button("lesson.why", toWhy, "primary reminder"), "id", "lesson-onward");
        HTMLElement reset = Html.button("lesson-reset", Messages.get("lesson.reset"), this::reset);
        HTMLElement question = Html.of(
                "details",
                "question",
                Html.with(Html.text("summary", "", LessonWords.prediction(progress)), "id", "lesson-predicted"),
                Html.text("p", "", progress.text().question()));
        HTMLElement introduction = Html.of(
                "div",
                "introduction",
                LessonScreens.title(Messages.get("lesson.step.try"), progress),
                Html.text("p", "", progress.text().experiment()),
                steps.element());
        HTMLElement task = Html.of(
                "div",
                "task",
                Html.of("div", "goal dock", steps.reminder(), onward, inputs, stage.figures()),
                question,
                Html.of("div", "buttons footer", Html.with(reset, "title", Messages.get("lesson.reset.tip")), why));
        element = Html.of("div", "screen guide lesson trying", introduction, task, stage.element());
        stage.onChange(() -> {
            steps.refresh();
            boolean isDone = progress.checklist().remaining().isEmpty();
            Html.setShown(onward, isDone);
            // The button always works, but draws the eye only once there is nothing left to try.
            why.setClassName(isDone ? "button wide primary" : "button wide");
        });
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        return stage.addMomentTo(link);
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
    public Scenario scenario() {
        return stage.scenario();
    }

    @Override
    public void edit(Setting<?> setting, UnaryOperator<Scenario> change) {
        try {
            stage.edit(change.apply(scenario()));
        } catch (BadInput refusal) {
            site.banner().showError(Refusals.explainEdit(refusal));
            return;
        }
        link = LinkedScenario.withValueOf(link, setting, scenario());
        controls.forEach(SettingInput::refresh);
        stage.reveal();
    }

    private void reset() {
        link = link.without(Field.SET);
        stage.open(progress.scenarioOf(Lesson.START), true, link);
        controls.forEach(SettingInput::refresh);
    }
}
