package synclab.web.internal.lessons;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.lessons.Bookmark;
import synclab.stage.internal.lessons.BuiltInLessons;
import synclab.stage.internal.lessons.LessonLink;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/** Chooses the screen for a link to the lessons. */
public final class LessonScreens {
    static final Link LIST = Link.EMPTY.with(Field.LESSON, "");

    private LessonScreens() {}

    /** Throws {@link BadInput} if the page has no such lesson, or a setting of the link is unsound. */
    public static Screen open(Site site, Link link) {
        if (link.get(Field.LESSON).orElseThrow().isEmpty()) {
            return new ListScreen(site);
        }
        List<Runnable> reading = BuiltInLessons.stepsToRead(LessonLink.nameIn(link));
        return reading.isEmpty() ? openPart(site, link) : new DeferredScreen(link, reading, () -> openPart(site, link));
    }

    private static Screen openPart(Site site, Link link) {
        LessonLink place = LessonLink.of(link);
        LessonProgress progress = Bookmark.open(site.progress(), place);
        return switch (progress.part()) {
            // The moment of a link to the explanation belongs to a run that the student has yet to see.
            case NONE ->
                new PredictScreen(
                        site,
                        progress,
                        place.part() == LessonProgress.Part.WHY
                                ? LessonLink.toQuestion(place.name()).link()
                                : link.without(Field.PART));
            case TRY -> new TryScreen(site, progress, link);
            case WHY -> new WhyScreen(site, progress, place.run(), link);
        };
    }

    /** A link that looks like a button. Its id is its message's key, with hyphens for dots. */
    static HTMLElement button(String key, Link link, String classes) {
        HTMLElement button = Html.link(Messages.get(key), link.fragment());
        button.setClassName("button " + classes);
        return Html.with(button, "id", key.replace('.', '-'));
    }

    /** Which part this is, and of which lesson. */
    static HTMLElement title(String part, LessonProgress progress) {
        HTMLElement title = Html.with(Html.text("h2", "", progress.text().title()), "id", "lesson-title");
        return Html.of("div", "", Html.text("p", "part", part), Html.with(title, "data-entry", ""));
    }
}
