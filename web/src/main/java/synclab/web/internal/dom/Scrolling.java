package synclab.web.internal.dom;

import java.util.Comparator;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Scrolls this page only. The browser's own way of revealing an element would scroll a slide that holds the page too. */
public final class Scrolling {
    /** Is left between what is shown and a dock. */
    private static final int GAP = 4;

    private Scrolling() {}

    /**
     * Scrolls as little as will show everything from one element to another, above whatever the style sheet has stuck
     * to the bottom of the screen. If it does not all fit, its top is shown.
     */
    public static void show(HTMLElement first, HTMLElement last) {
        int above = first.getBoundingClientRect().getTop();
        int below = last.getBoundingClientRect().getBottom() + GAP - freeHeight();
        int by = Math.min(above, Math.max(0, below));
        if (by != 0) {
            Window.current().scrollBy(0, by);
        }
    }

    /** Shows whichever of these has the most of itself on screen already. */
    public static void showNearest(List<HTMLElement> elements) {
        elements.stream()
                .max(Comparator.comparingInt(Scrolling::shownHeightOf))
                .ifPresent(nearest -> show(nearest, nearest));
    }

    /** Whether the end of an element is off the screen, under a dock, or under the element that follows it. */
    public static boolean isCutOff(HTMLElement element, HTMLElement next) {
        return element.getBoundingClientRect().getBottom()
                > Math.min(freeHeight(), next.getBoundingClientRect().getTop());
    }

    private static int shownHeightOf(HTMLElement element) {
        TextRectangle box = element.getBoundingClientRect();
        return Math.min(box.getBottom(), freeHeight()) - Math.max(box.getTop(), 0);
    }

    private static int freeHeight() {
        return Window.current().getInnerHeight() - dockedHeight();
    }

    @JSBody(
            script =
                    "var height = 0; document.querySelectorAll('.dock').forEach(function(part) {"
                            + "if (getComputedStyle(part).position === 'sticky') height += part.offsetHeight; }); return height;")
    private static native int dockedHeight();
}
