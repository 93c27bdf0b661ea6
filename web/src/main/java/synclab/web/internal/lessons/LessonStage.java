package synclab.web.internal.lessons;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.lessons.Bookmark;
import synclab.stage.internal.lessons.LessonFocus;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.lessons.LessonWords;
import synclab.stage.internal.lessons.StepWatcher;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.viewing.WatchList;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Site;
import synclab.web.internal.stage.Stage;

/** The stage as a lesson shows it, with the figures of its run. It ticks the checklist, and keeps the ticks. */
final class LessonStage {
    private final LessonProgress progress;
    private final Stage stage;
    private final StepWatcher watcher;
    private final HTMLElement figures = Html.of("div", "figures");
    private final Map<Metric, HTMLElement> values = new EnumMap<>(Metric.class);
    private Scenario scenario;

    LessonStage(Site site, LessonProgress progress) {
        this.progress = progress;
        scenario = progress.scenarioOf(Lesson.START);
        stage = new Stage(site, Optional.empty());
        watcher = new StepWatcher(progress, this::scenario, stage.playhead());
        stage.onEventChosen(watcher::chose);
        stage.onMoment(this::watch);

        HTMLElement list = Html.of("dl", "");
        for (Metric metric : progress.lesson().presentation().figures()) {
            HTMLElement value = Html.with(Html.text("dd", "", "–"), "id", "figure-" + metric.key());
            values.put(metric, value);
            Html.add(list, Html.of("div", "", Html.text("dt", "", LessonWords.nameOfFigure(metric)), value));
        }
        Html.add(figures, Html.text("h3", "", Messages.get("score.whole")), list);
        Html.setShown(figures, !values.isEmpty());
    }

    HTMLElement element() {
        return stage.element();
    }

    HTMLElement figures() {
        return figures;
    }

    Scenario scenario() {
        return scenario;
    }

    /** Runs the action now, and after each new tick or result. */
    void onChange(Runnable action) {
        watcher.onChange(() -> {
            watcher.result()
                    .ifPresent(result -> values.forEach(
                            (metric, value) -> Html.setText(value, LessonWords.valueOfFigure(metric, result))));
            Bookmark.save(progress);
            action.run();
        });
    }

    /** Puts a run on screen, at the link's moment. With none, the lesson says where its opening run starts. */
    void open(Scenario next, boolean isOpeningRun, Link link) {
        stage.closeUp().close();
        show(next);
        stage.start(link, Playhead.FULL_SPEED);
        if (isOpeningRun && !link.has(Field.AT)) {
            watcher.holdOpeningRun();
        }
    }

    /** Shows the student's change at the same moment. At the end there would be nothing to see, so it starts again. */
    void edit(Scenario next) {
        Playhead playhead = stage.playhead();
        boolean hasEnded = watcher.result().isPresent() && playhead.nowMicros() >= playhead.endMicros();
        show(next);
        if (hasEnded) {
            stage.start(Link.EMPTY, playhead.speed());
        }
    }

    void reveal() {
        stage.reveal();
    }

    Link addMomentTo(Link link) {
        return link.at(stage.playhead(), Playhead.FULL_SPEED);
    }

    void frame(long elapsedMicros) {
        stage.frame(elapsedMicros);
    }

    boolean press(KeyboardEvent key) {
        return stage.press(key);
    }

    private void show(Scenario next) {
        scenario = next;
        watcher.scenarioChanged();
        stage.show(
                next,
                LessonFocus.of(progress.lesson(), next).onStage(),
                WatchList.firstOf(next).subject());
    }

    private void watch() {
        if (watcher.result().isEmpty()) {
            stage.run().filter(StageRun::isComplete).ifPresent(watcher::finished);
        }
        watcher.check();
    }
}
