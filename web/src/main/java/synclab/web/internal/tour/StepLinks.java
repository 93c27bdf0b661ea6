package synclab.web.internal.tour;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.tour.Tour;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Site;

/** A numbered link to each step of the tour, which shows whether its goal has been met. */
final class StepLinks {
    private final Site site;
    private final Tour tour;
    private final HTMLElement element = Html.of("nav", "dots");
    private final List<HTMLElement> links = new ArrayList<>();

    StepLinks(Site site, Tour tour, int current) {
        this.site = site;
        this.tour = tour;
        for (int number = 1; number <= tour.names().size(); number++) {
            HTMLElement link =
                    Html.link(String.valueOf(number), linkTo(tour, number).fragment());
            links.add(Html.with(link, "aria-current", number == current ? "step" : "false"));
        }
        Html.fill(Html.named(element, site.words().get("page.steps")), links);
    }

    static Link linkTo(Tour tour, int number) {
        return Link.EMPTY.with(Field.TOUR, tour.names().get(number - 1));
    }

    HTMLElement element() {
        return element;
    }

    void refresh() {
        StageWords words = site.words();
        for (int index = 0; index < links.size(); index++) {
            boolean isMet = site.progress().hasFinishedTourStep(tour.names().get(index));
            links.get(index).setClassName(isMet ? "met" : "");
            Html.named(
                    links.get(index), words.get("tour.step", index + 1) + (isMet ? " " + words.get("tour.met") : ""));
        }
    }
}
