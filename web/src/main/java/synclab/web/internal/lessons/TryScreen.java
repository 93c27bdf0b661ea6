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
        HTMLElement goal = Html.of("div", "goal", steps.element());
        controls.forEach(control -> Html.add(goal, control.element()));
        HTMLElement why = LessonScreens.button(
                "lesson.why", LessonLink.toWhy(lesson.name(), Lesson.START).link(), "wide");
        HTMLElement reset = Html.button("lesson-reset", Messages.get("lesson.reset"), this::reset);
        HTMLElement question = Html.of(
                "details",
                "question",
                Html.with(Html.text("summary", "", LessonWords.prediction(progress)), "id", "lesson-predicted"),
                Html.text("p", "", progress.text().question()));
        element = Html.of(
                "div",
                "screen guide lesson",
                Html.of(
                        "div",
                        "introduction",
                        LessonScreens.title(Messages.get("lesson.step.try"), progress),
                        Html.text("p", "", progress.text().experiment())),
                stage.element(),
                Html.of(
                        "div",
                        "task",
                        goal,
                        stage.figures(),
                        question,
                        Html.of(
                                "div",
                                "buttons footer",
                                Html.with(reset, "title", Messages.get("lesson.reset.tip")),
                                why)));
        stage.onChange(() -> {
            steps.refresh();
            // The button always works, but draws the eye only once there is nothing left to try.
            if (progress.checklist().remaining().isEmpty()) {
                why.getClassList().add("primary");
            }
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
            stage.change(change.apply(scenario()));
        } catch (BadInput refusal) {
            site.banner().showError(Refusals.explainEdit(refusal));
            return;
        }
        link = LinkedScenario.withValueOf(link, setting, scenario());
        controls.forEach(SettingInput::refresh);
    }

    private void reset() {
        link = link.without(Field.SET);
        stage.open(progress.scenarioOf(Lesson.START), true, link);
        controls.forEach(SettingInput::refresh);
    }
}
