package synclab.web.internal.play;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.Debrief;
import synclab.stage.internal.play.Mishap;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.viewing.StageFocus;
import synclab.stage.internal.viewing.WatchList;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.CopyLinkButton;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;
import synclab.web.internal.stage.Stage;

/**
 * A round that was played here, on the stage. Unlike a link to its scenario alone, this knows which of the events at a
 * worst moment was meant, and whose screen it was on.
 */
final class MomentScreen implements Screen {
    private final Scenario scenario;
    private final Link link;
    private final Stage stage;
    private final HTMLElement element;
    private WatchList watchList;
    private Optional<Mishap> unexplained;
    private boolean mustReveal;

    MomentScreen(Site site, PlaySession session, Link opened) {
        scenario = session.round().scenario();
        link = session.replayLink();
        unexplained = Debrief.of(session.round(), site.words()).moments().stream()
                .map(Debrief.Moment::mishap)
                .filter(mishap -> opened.atMicros().equals(Optional.of(1000 * millisOf(mishap))))
                .findFirst();
        WatchList usual =
                watchListOf(scenario).following(unexplained.map(Mishap::player).orElse(1));
        watchList = opened.engines().isEmpty() ? usual : usual.withEngines(opened.engines());
        stage = new Stage(site, Optional.of(this::putEngine));
        stage.onMoment(this::explain);
        if (link.has(Field.TOML)) {
            stage.addButtons(CopyLinkButton.of(site, this::link));
        } else {
            site.banner().showNote(site.words().get("play.tooLong"));
        }
        stage.addButtons(site.button("save", "page.save", () -> Site.save(scenario)));
        HTMLElement back = site.button(
                "play-back", "play.back", () -> Browser.go(session.link().fragment()));
        back.setClassName("primary");
        HTMLElement bar = Html.of("div", "replayed", back, Html.text("p", "", Messages.get("play.replayed")));
        element = Html.of(
                "div",
                site.isEmbedded() ? "screen" : "screen watching",
                Html.of("div", "settings", bar),
                stage.element());
        rerun();
        stage.start(opened, Playhead.FULL_SPEED);
    }

    /** Goes to a moment of the session's round, with the engine that it was played on at the top. */
    static void open(PlaySession session, Mishap moment) {
        List<Engine> engines = watchListOf(session.round().scenario()).engines();
        Browser.go(withRows(session.replayLink(), engines)
                .with(Field.AT, String.valueOf(millisOf(moment)))
                .fragment());
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        return withRows(link, watchList.engines()).at(stage.playhead(), Playhead.FULL_SPEED);
    }

    @Override
    public void frame(long elapsedMicros) {
        stage.frame(elapsedMicros);
    }

    @Override
    public boolean press(KeyboardEvent key) {
        return stage.press(key);
    }

    private void putEngine(int row, Engine engine) {
        watchList = watchList.withEngine(row, engine);
        unexplained = Optional.empty();
        rerun();
    }

    private void rerun() {
        stage.show(scenario, StageFocus.whole(watchList.rows()), watchList.subject());
    }

    /** An event is known in full only once the run is complete. By then the user may have moved on. */
    private void explain() {
        if (mustReveal) {
            // On a phone the explanation, which has been written by now, is below the picture.
            mustReveal = false;
            Html.reveal(element.querySelector(".told"));
        }
        StageRun run = stage.run().orElseThrow();
        if (run.isComplete()) {
            Optional<Mishap> moment =
                    unexplained.filter(mishap -> stage.playhead().nowMicros() == 1000 * millisOf(mishap));
            unexplained = Optional.empty();
            moment.flatMap(mishap -> mishap.eventAmong(run.rows().get(0).events()))
                    .ifPresent(stage::choose);
            mustReveal = moment.isPresent();
        }
    }

    private static WatchList watchListOf(Scenario round) {
        return WatchList.firstOf(round).withEngine(0, round.get(Settings.ENGINE));
    }

    private static Link withRows(Link link, List<Engine> engines) {
        return link.with(Field.ENGINES, engines.stream().map(Engine::key).collect(joining(",")));
    }

    private static long millisOf(Mishap mishap) {
        return Link.millisOf(mishap.micros());
    }
}
