package synclab.web.internal.lessons;

import java.util.OptionalInt;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import synclab.stage.internal.lessons.Bookmark;
import synclab.stage.internal.lessons.LessonLink;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/** A lesson's question. The stage is out of sight, since it would give the answer away. */
final class PredictScreen implements Screen {
    private final LessonProgress progress;
    private final Link link;
    private final HTMLElement next =
            Html.with(Html.text("button", "primary", Messages.get("lesson.try")), "id", "lesson-try");
    private final HTMLElement element;

    /** Any settings and moment in the link are kept for the next part. */
    PredictScreen(Site site, LessonProgress progress, Link link) {
        this.progress = progress;
        this.link = link;
        HTMLElement choices = Html.of(
                "fieldset", "choices", Html.text("legend", "", progress.text().question()));
        progress.choiceOrder().forEach(index -> Html.add(choices, choice(index)));
        Html.setEnabled(next, progress.prediction().isPresent());
        element = Html.of(
                "form",
                "reading",
                LessonScreens.title(site.words().get("page.lessons.predict"), progress),
                choices,
                Html.of("div", "buttons", next, LessonScreens.button("lesson.all", LessonScreens.LIST, "")));
        Html.on(element, "submit", event -> {
            event.preventDefault();
            Browser.go(LessonLink.toTry(progress.lesson().name()).addTo(link).fragment());
        });
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        return link;
    }

    private HTMLElement choice(int index) {
        HTMLInputElement radio = (HTMLInputElement) Html.with(Html.of("input", ""), "type", "radio");
        Html.with(Html.with(radio, "name", "prediction"), "id", "choice-" + (index + 1));
        radio.setChecked(progress.prediction().equals(OptionalInt.of(index)));
        Html.on(radio, "change", event -> {
            progress.predict(index);
            Bookmark.save(progress);
            Html.setEnabled(next, true);
        });
        return Html.of(
                "label",
                "",
                radio,
                Html.text("span", "", progress.text().choices().get(index)));
    }
}
