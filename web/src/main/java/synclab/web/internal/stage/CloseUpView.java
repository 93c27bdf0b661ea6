package synclab.web.internal.stage;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.viewing.CloseUp;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Scrolling;
import synclab.web.internal.painter.Picture;
import synclab.web.internal.screen.Site;

/** Shows the {@link CloseUp} in place of the rows. */
final class CloseUpView {
    private final CloseUp closeUp;
    private final StageWords words;
    private final HTMLElement title = Html.with(Html.of("h2", ""), "id", "close-up-title");
    private final HTMLElement explanation = Html.with(Html.of("p", "explanation"), "aria-live", "polite");
    private final Picture picture = new Picture("close-up-picture");
    private final HTMLElement back;
    private final HTMLElement forward;
    private final HTMLElement again;
    private final HTMLElement another;
    private final HTMLElement element;

    /** What had the focus, and how far the page was scrolled, when the close-up opened. */
    private Optional<HTMLElement> opener = Optional.empty();

    private int scrollBefore;
    private boolean mustReveal;

    CloseUpView(Site site, CloseUp closeUp) {
        this.closeUp = closeUp;
        this.words = site.words();
        back = site.button("repair-back", "repair.back", () -> closeUp.step(-1));
        forward = site.button("repair-next", "repair.next", () -> closeUp.step(1));
        again = site.button("follow-again", "follow.again", closeUp::replayJourney);
        another = site.button("follow-another", "follow.another", () -> closeUp.followNext(closeUp.recording()));
        forward.setClassName("primary");
        picture.onLink(key -> closeUp.follow(closeUp.recording(), key));
        HTMLElement buttons = Html.of(
                "div",
                "buttons",
                back,
                forward,
                again,
                another,
                site.button("close-up-close", "close", closeUp::close));
        element = Html.of("section", "", Html.of("div", "row-header", title, buttons), picture.element(), explanation);
        Html.setShown(Html.with(element, "id", "close-up"), false);
    }

    HTMLElement element() {
        return element;
    }

    /** Takes the place of the rows, or gives it back. */
    void refresh(HTMLElement rows) {
        boolean opens = closeUp.isOpen() && element.isHidden();
        // A slider can close it too, and must then keep the focus and stay under the finger.
        boolean isLeft = !closeUp.isOpen() && Html.hasFocusIn(element);
        if (opens) {
            opener = Optional.ofNullable(HTMLDocument.current().getActiveElement())
                    .filter(focused -> focused.getTagName().equals("BUTTON"));
            scrollBefore = Window.current().getScrollY();
        }
        Html.setShown(rows, !closeUp.isOpen());
        Html.setShown(element, closeUp.isOpen());
        if (closeUp.isOpen()) {
            element.setClassName("close-up " + closeUp.recording().kind().engine.key());
            Html.setText(title, closeUp.title(words));
            Html.setText(explanation, closeUp.explanation(words));
            List.of(back, forward, explanation).forEach(part -> Html.setShown(part, closeUp.isRepair()));
            List.of(again, another).forEach(part -> Html.setShown(part, !closeUp.isRepair()));
            // A button that is really disabled would drop the focus.
            Html.with(back, "aria-disabled", String.valueOf(!closeUp.canStep(-1)));
            Html.with(forward, "aria-disabled", String.valueOf(!closeUp.canStep(1)));
        }
        if (opens) {
            Html.focus(title);
            mustReveal = true;
        } else if (isLeft) {
            Html.focus(opener.orElse(rows));
            Window.current().scrollTo(0, scrollBefore);
        }
    }

    void draw(Set<StagePart> parts, Playhead playhead) {
        picture.show(closeUp.picture(parts, words));
        picture.describe(playhead.isPlaying(), words.get("page.picture", closeUp.title(words)));
        // Its height is known only once it has been drawn.
        if (mustReveal) {
            mustReveal = false;
            Scrolling.show(element, element);
        }
    }

    boolean press(KeyboardEvent key) {
        String name = key.getKey();
        if (closeUp.isOpen() && name.equals("Escape")) {
            closeUp.close();
        } else if (closeUp.isRepair()
                && List.of("ArrowLeft", ",", "ArrowRight", ".").contains(name)) {
            closeUp.step(name.equals("ArrowLeft") || name.equals(",") ? -1 : 1);
        } else if (closeUp.hasJourneyEnded() && name.equals(" ")) {
            closeUp.replayJourney();
        } else {
            return false;
        }
        return true;
    }
}
