package synclab.web.internal.page;

import java.util.stream.Stream;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.lessons.LessonScreens;
import synclab.web.internal.play.PlaySession;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;
import synclab.web.internal.stage.StageScreen;
import synclab.web.internal.tour.TourScreen;

/** Chooses the screen for a link. */
final class Screens {
    private static final PlaySession PLAY = new PlaySession();

    private Screens() {}

    /** Throws {@link BadInput}. */
    static Screen open(Site site, Link link) {
        if (PLAY.opens(link)) {
            return PLAY.open(site, link);
        }
        if (link.has(Field.TOUR)) {
            return new TourScreen(site, link);
        }
        if (link.has(Field.LESSON)) {
            return LessonScreens.open(site, link);
        }
        Screen stage = new StageScreen(site, link);
        if (Stream.of(Field.SCENARIO, Field.TOML, Field.EMBED).noneMatch(link::has)
                && site.ownGame().isEmpty()
                && site.progress().isTourOffered()) {
            offerTour(site);
        }
        return stage;
    }

    private static void offerTour(Site site) {
        HTMLElement accept = site.button(
                "tour-accept",
                "tour.accept",
                () -> Browser.go(Link.EMPTY.with(Field.TOUR, "").fragment()));
        accept.setClassName("primary");
        HTMLElement decline = site.button("tour-decline", "tour.decline", () -> {
            site.progress().declineTour();
            site.banner().clear();
        });
        site.banner()
                .ask(
                        Messages.sentences(
                                site.words().get("tour.offer"), site.words().get("tour.offer.text")),
                        accept,
                        decline);
    }
}
