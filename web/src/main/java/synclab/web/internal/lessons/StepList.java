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

    /** Repeats the next step beside the controls, on a screen too small to show them with the list. */
    private final HTMLElement reminder = Html.with(Html.of("div", "steps reminder"), "aria-hidden", "true");

    private List<Lesson.Step> remaining;

    StepList(Site site, LessonProgress progress) {
        this.words = site.words();
        this.progress = progress;
        remaining = progress.checklist().remaining();
    }

    HTMLElement element() {
        return element;
    }

    HTMLElement reminder() {
        return reminder;
    }

    void refresh() {
        remaining.stream()
                .filter(progress.checklist()::isDone)
                .forEach(step -> Html.setText(news, words.get("page.lessons.ticked", numberOf(step))));
        remaining = progress.checklist().remaining();
        Html.fill(list, progress.lesson().steps().stream().map(this::item).toList());
        Html.fill(
                reminder,
                remaining.stream()
                        .limit(1)
                        .map(step -> Html.of("div", "", markOf(step), textOf(step)))
                        .toList());
        Html.setShown(reminder, !remaining.isEmpty());
    }

    private HTMLElement item(Lesson.Step step) {
        HTMLElement item = Html.of("li", "", Html.with(markOf(step), "id", "step-" + step.name()), textOf(step));
        return Html.with(item, "aria-current", remaining.indexOf(step) == 0 ? "step" : "false");
    }

    private HTMLElement markOf(Lesson.Step step) {
        return progress.checklist().isDone(step)
                ? Html.text("span", "mark ticked", "✓")
                : Html.text("span", "mark", String.valueOf(numberOf(step)));
    }

    private HTMLElement textOf(Lesson.Step step) {
        return Html.text("span", "", step.text(words.locale()));
    }

    private int numberOf(Lesson.Step step) {
        return progress.lesson().steps().indexOf(step) + 1;
    }
}
