package synclab.web.internal.lessons;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.lessons.BuiltInLessons;
import synclab.stage.internal.lessons.LessonCard;
import synclab.stage.internal.lessons.LessonLink;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.progress.StudentProgress;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/** The page's lessons in teaching order, each with how it went. */
final class ListScreen implements Screen {
    private final Site site;
    private final HTMLElement cards = Html.with(Html.of("ul", "cards"), "id", "lessons");
    private final HTMLElement tourPointer;
    private final HTMLElement forget = Html.button("lessons-forget", Messages.get("lessons.forget"), this::forget);
    private final HTMLElement element;
    private final Deque<String> unread = new ArrayDeque<>();
    private final Map<String, HTMLElement> outcomes = new HashMap<>();

    ListScreen(Site site) {
        this.site = site;
        List<String> missing = new ArrayList<>();
        for (String name : BuiltInLessons.NAMES) {
            if (BuiltInLessons.has(name)) {
                unread.add(name);
            } else {
                missing.add(String.valueOf(BuiltInLessons.numberOf(name)));
            }
        }
        tourPointer = Html.of(
                "div",
                "goal tour-pointer",
                Html.text("p", "", Messages.get("lessons.tourFirst")),
                LessonScreens.button("lessons.tour", Link.EMPTY.with(Field.TOUR, ""), "primary"));
        String elsewhere = site.words()
                .get("page.lessons.desktop", String.join(site.words().get("page.lessons.comma"), missing));
        element = Html.of(
                "div",
                "reading lesson-list",
                Html.with(Html.text("h2", "", Messages.get("lessons")), "data-entry", ""),
                Html.text("p", "", Messages.get("lessons.about")),
                tourPointer,
                // It comes first, since it explains the gaps in the cards' numbers.
                Html.with(Html.text("p", "part", elsewhere), "id", "lessons-desktop"),
                Html.with(cards, "aria-busy", "true"),
                Html.with(forget, "title", Messages.get("lessons.forget.tip")));
        showProgress();
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        return LessonScreens.LIST;
    }

    /** Reading all the files at once would hold the page up, so each frame adds one card. */
    @Override
    public void frame(long elapsedMicros) {
        if (!unread.isEmpty()) {
            Html.add(cards, Html.of("li", "", card(unread.remove())));
            Html.with(cards, "aria-busy", String.valueOf(!unread.isEmpty()));
            showProgress();
        }
    }

    private HTMLElement card(String name) {
        LessonCard words = LessonCard.of(name);
        HTMLElement outcome = Html.with(Html.of("span", ""), "id", "outcome-" + name);
        outcomes.put(name, outcome);
        HTMLElement card = Html.of(
                "a", "card", Html.text("strong", "", words.title()), outcome, Html.text("p", "", words.question()));
        return Html.with(
                Html.with(card, "id", "lesson-" + name),
                "href",
                LessonLink.toQuestion(name).link().fragment());
    }

    private void forget() {
        site.progress().forget();
        showProgress();
    }

    private void showProgress() {
        StudentProgress student = site.progress();
        Html.setShown(tourPointer, !student.hasBegunTour());
        // A button that is really disabled would drop the focus.
        Html.with(forget, "aria-disabled", String.valueOf(student.isEmpty()));
        outcomes.forEach((name, label) -> {
            StudentProgress.LessonOutcome outcome = student.outcomeOfLesson(name);
            Html.setText(label, LessonCard.wordsFor(outcome));
            label.setClassName(outcome == StudentProgress.LessonOutcome.PREDICTED_RIGHT ? "good" : "warning");
        });
    }
}
