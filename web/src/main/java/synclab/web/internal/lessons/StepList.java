package synclab.web.internal.lessons;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.lesson.Lesson;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Site;

/** A lesson's checklist. The first step that is not done stands out, and a done one has a tick. */
final class StepList {
    private final StageWords words;
    private final LessonProgress progress;
    private final HTMLElement list = Html.of("ol", "steps");

    /** Tells a screen reader of each new tick. */
    private final HTMLElement news = Html.with(Html.of("p", "unseen"), "role", "status");

    private final HTMLElement element = Html.of("div", "", list, news);
    private List<Lesson.Step> remaining;

    StepList(Site site, LessonProgress progress) {
        this.words = site.words();
        this.progress = progress;
        remaining = progress.checklist().remaining();
    }

    HTMLElement element() {
        return element;
    }

    void refresh() {
        remaining.stream()
                .filter(progress.checklist()::isDone)
                .forEach(step -> Html.setText(
                        news,
                        words.get(
                                "page.lessons.ticked", progress.lesson().steps().indexOf(step) + 1)));
        remaining = progress.checklist().remaining();
        Html.fill(list, progress.lesson().steps().stream().map(this::item).toList());
    }

    private HTMLElement item(Lesson.Step step) {
        boolean isDone = progress.checklist().isDone(step);
        int number = progress.lesson().steps().indexOf(step) + 1;
        HTMLElement mark = Html.with(
                Html.text("span", "mark", isDone ? "✓" : String.valueOf(number)), "id", "step-" + step.name());
        HTMLElement item =
                Html.of("li", isDone ? "ticked" : "", mark, Html.text("span", "", step.text(words.locale())));
        return Html.with(item, "aria-current", remaining.indexOf(step) == 0 ? "step" : "false");
    }
}
