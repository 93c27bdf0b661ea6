package synclab.web.internal.screen;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;

/** One message across the top of the page, until it is dismissed or another screen opens. */
public final class Banner {
    private final HTMLElement element = Html.with(Html.with(Html.of("div", ""), "id", "banner"), "role", "status");

    public HTMLElement element() {
        return element;
    }

    public void showNote(String text) {
        show("note", text, dismissButton());
    }

    public void showError(String text) {
        show("error", text, dismissButton());
    }

    /** Shows a message whose own buttons dismiss it. */
    public void ask(String text, HTMLElement... buttons) {
        show("note", text, buttons);
    }

    public void clear() {
        Html.fill(element, List.of());
    }

    private HTMLElement dismissButton() {
        return Html.button("dismiss", StageWords.in(Messages.locale()).get("page.dismiss"), this::clear);
    }

    private void show(String kind, String text, HTMLElement... buttons) {
        HTMLElement actions = Html.of("div", "buttons", buttons);
        Html.fill(element, List.of(Html.of("div", "banner " + kind, Html.text("p", "", text), actions)));
    }
}
