package synclab.web.internal.page;

import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Site;

/** Takes the place of a screen that could not be opened, or could not go on. */
final class FailureNotice {
    private FailureNotice() {}

    static HTMLElement of(Site site, RuntimeException failure) {
        StageWords words = site.words();
        String reason = Refusals.ofGame(failure)
                .orElseGet(() -> failure instanceof BadInput
                        ? Refusals.explain(failure)
                        : words.get("page.failed", failure.toString()));
        HTMLElement home = Html.link(words.get("page.home"), Link.EMPTY.fragment());
        home.setClassName("button primary");
        HTMLElement notice = Html.of(
                "div",
                "reading failure",
                Html.text("h2", "", words.get("page.cannotOpen")),
                Html.text("p", "", reason),
                home);
        return Html.with(Html.with(notice, "role", "alert"), "id", "failure");
    }
}
