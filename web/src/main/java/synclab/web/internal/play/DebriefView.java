package synclab.web.internal.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.Hash;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.Debrief;
import synclab.stage.internal.play.Mishap;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.viewing.WatchList;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Site;

/** What follows a round: a blind one's question, and then who won and what the network did to each person. */
final class DebriefView {
    private DebriefView() {}

    /** The first element is the heading. */
    static List<HTMLElement> question(Consumer<Engine> onGuess) {
        List<HTMLElement> parts = new ArrayList<>(List.of(heading("play-question", Messages.get("play.question"))));
        for (Engine engine : WatchList.ENGINES) {
            parts.add(Html.button("play-guess-" + engine.key(), Messages.nameOf(engine), () -> onGuess.accept(engine)));
            parts.add(Html.text("p", "hint", Messages.get("engine." + engine.key() + ".motto")));
        }
        return parts;
    }

    /** The first element is the heading. */
    static List<HTMLElement> of(Site site, Round round, Consumer<Mishap> onMoment) {
        StageWords words = site.words();
        Debrief debrief = Debrief.of(round, words);
        List<HTMLElement> parts = new ArrayList<>(List.of(heading("debrief-verdict", debrief.verdict())));
        debrief.notes().forEach(note -> parts.add(Html.text("p", "remark", note)));
        if (round.fault().isEmpty()) {
            parts.add(tableOf(debrief, words));
            parts.add(meaningsOf(debrief, words));
            parts.add(Html.text("h3", "", Messages.get("play.moments")));
            parts.add(Html.text(
                    "p",
                    "hint",
                    Messages.get(debrief.moments().isEmpty() ? "play.moments.none" : "play.moments.hint")));
        }
        for (int index = 0; index < debrief.moments().size(); index++) {
            Debrief.Moment moment = debrief.moments().get(index);
            parts.add(Html.button("debrief-moment-" + index, moment.text(), () -> onMoment.accept(moment.mishap())));
        }
        HTMLElement digest = Html.of(
                "p",
                "hint",
                Html.text("span", "", words.get("page.digest") + " "),
                Html.with(Html.text("code", "", Hash.hex(round.digest())), "id", "play-digest"));
        parts.add(Html.of(
                "div",
                "keepsake",
                Html.with(digest, "title", words.get("page.digest.tip")),
                site.button("save", "page.save", () -> Site.save(round.scenario()))));
        return parts;
    }

    private static HTMLElement heading(String id, String text) {
        return Html.with(Html.text("h2", "", text), "id", id);
    }

    private static HTMLElement tableOf(Debrief debrief, StageWords words) {
        HTMLElement players =
                Html.of("tr", "", Html.with(Html.text("th", "", words.get("play.figures")), "scope", "col"));
        debrief.players().forEach(player -> Html.add(players, Html.with(Html.text("th", "", player), "scope", "col")));
        HTMLElement body = Html.of("tbody", "");
        for (Debrief.Figure figure : debrief.figures()) {
            HTMLElement row = Html.of("tr", "", Html.with(Html.text("th", "", figure.label()), "scope", "row"));
            for (int person = 0; person < figure.values().size(); person++) {
                String id = "debrief-" + figure.key().replace('.', '-') + "-" + person;
                Html.add(row, Html.with(Html.text("td", "", figure.values().get(person)), "id", id));
            }
            Html.add(body, row);
        }
        return Html.of("table", "", Html.of("thead", "", players), body);
    }

    /** A finger cannot hover, so these are not tooltips. */
    private static HTMLElement meaningsOf(Debrief debrief, StageWords words) {
        HTMLElement list = Html.of("dl", "");
        for (Debrief.Figure figure : debrief.figures()) {
            Html.add(list, Html.text("dt", "", figure.label()), Html.text("dd", "", figure.meaning()));
        }
        return Html.of("details", "hint", Html.text("summary", "", words.get("play.meanings")), list);
    }
}
