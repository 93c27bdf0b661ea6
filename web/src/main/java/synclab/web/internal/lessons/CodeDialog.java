package synclab.web.internal.lessons;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.lesson.Excerpt;
import synclab.stage.internal.lessons.LessonWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Site;

/** The engine code that a lesson quotes. It covers the page, since its lines are too long for a side panel. */
final class CodeDialog {
    private final HTMLElement element = Html.with(Html.of("dialog", "code"), "aria-labelledby", "source-file");

    CodeDialog(Site site, Excerpt excerpt) {
        HTMLElement file = Html.with(Html.text("h2", "", excerpt.file()), "id", "source-file");
        // It takes the focus, so that the arrow keys can scroll it.
        HTMLElement code = Html.with(Html.text("pre", "", LessonWords.listing(excerpt)), "tabindex", "0");
        Html.add(
                element,
                file,
                Html.with(Html.with(code, "id", "source"), "lang", "en"),
                site.button("source-close", "close", () -> close(element)));
    }

    HTMLElement element() {
        return element;
    }

    void open() {
        showModal(element);
    }

    boolean isOpen() {
        return element.hasAttribute("open");
    }

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void close(HTMLElement dialog);
}
