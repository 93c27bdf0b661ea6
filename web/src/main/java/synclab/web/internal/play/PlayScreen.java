package synclab.web.internal.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.internal.engine.GameFault;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.keys.SteeringKey;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.play.PlayScene;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.play.RoundKeys;
import synclab.stage.internal.play.RoundSetup;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.controls.HeldPointer;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/** The screen on which a round is played. It passes the keys, the thumbs and the time to a {@link Round}, and shows that. */
final class PlayScreen implements Screen {
    /** A hidden page gets no frames. A gap this long is taken for that, and the round goes on from where it was. */
    private static final long AWAY_MICROS = 1_000_000;

    /** When the time runs out the pads stay this long, or thumbs that are still playing would hit the debrief's buttons. */
    private static final long LINGER_MICROS = 1_200_000;

    private final Site site;
    private final PlaySession session;
    private final HTMLElement element = Html.with(Html.of("div", ""), "id", "round");
    private final HTMLElement thumbsHolder = Html.of("div", "thumbs");
    private final HTMLElement debrief = Html.with(Html.of("div", "debrief"), "id", "debrief");
    private final RoundKeys keys = new RoundKeys(this::round, this::start);
    private final RoundControls controls;
    private final BoardView board;
    private final Announcer announcer;
    private Optional<Thumbs> thumbs = Optional.empty();

    /** A Chromebook has both keys and a touch screen, so this follows what was used last. */
    private boolean usesFingers = hasOnlyFingers();

    private boolean shownForTouch;
    private long lingerMicros;

    PlayScreen(Site site, PlaySession session) {
        this.site = site;
        this.session = session;
        controls = new RoundControls(session, this::prepare, this::startOrStop);
        board = new BoardView(this::round, this::scene);
        announcer = new Announcer(scene());
        controls.addTo(element);
        Html.add(element, board.element(), thumbsHolder, debrief, announcer.element());
        Html.on(element, "pointerdown", event -> usesFingers = HeldPointer.isFinger(event) || hasOnlyFingers());
        // A control that was reached with Tab keeps its keys. One that was clicked or dragged gives them back to the
        // game.
        Html.on(element, "pointerup", event -> {
            if (!HeldPointer.isFinger(event)) {
                Html.focus(element);
            }
            if (round().isUnderWay()) {
                followHands();
            }
        });
        showPhase();
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        return session.link();
    }

    @Override
    public void frame(long elapsedMicros) {
        long micros = elapsedMicros > AWAY_MICROS ? 0 : Math.min(elapsedMicros, Round.LONGEST_FRAME_MICROS);
        if (round().isUnderWay()) {
            advance(micros);
        } else if (lingerMicros > 0) {
            lingerMicros -= micros;
            if (lingerMicros <= 0) {
                showPhase();
            }
        }
        board.drawIfLookChanged();
    }

    @Override
    public boolean press(KeyboardEvent key) {
        if (key.getKey().equals("Escape") && round().isUnderWay()) {
            stop();
            return true;
        }
        // Between rounds the arrows scroll the debrief.
        Optional<SteeringKey> steering =
                SteeringKey.named(key.getCode()).filter(found -> round().isUnderWay() || found == SteeringKey.SPACE);
        if (steering.isPresent() && (round().isUnderWay() || !key.isRepeat())) {
            usesFingers = false;
            followHands();
            keys.press(steering.get(), (long) (Browser.millis() * 1e6));
        }
        return steering.isPresent();
    }

    @Override
    public void release(KeyboardEvent key) {
        SteeringKey.named(key.getCode()).ifPresent(keys::release);
    }

    @Override
    public void releaseAll() {
        thumbs.ifPresent(Thumbs::release);
        board.release();
        round().releaseAll();
    }

    private Round round() {
        return session.round();
    }

    private PlayScene scene() {
        return PlayScene.of(round(), site.words()).withTouch(shownForTouch);
    }

    private void advance(long micros) {
        Round.Phase before = round().phase();
        // Each turn of the aim is written into the round's scenario, which has to fit in a link.
        if (round().ticksWithin(micros)) {
            OptionalInt pushed = thumbs.map(Thumbs::aim).orElse(OptionalInt.empty());
            (pushed.isPresent() ? pushed : board.aim()).ifPresent(degrees -> round().aim(1, degrees));
        }
        round().advance(micros);
        if (round().phase() == before) {
            board.draw();
            announcer.follow(scene());
        } else {
            lingerMicros = round().isUnderWay() || !shownForTouch ? 0 : LINGER_MICROS;
            showPhase();
        }
    }

    private void prepare(RoundGame game, RoundSetup.Mode mode, RoundSetup.Opponent opponent) {
        try {
            session.prepare(game, mode, opponent);
        } catch (BadInput | GameFault refusal) {
            site.banner().showError(Messages.get("play.refused", Refusals.explain(refusal)));
        }
        showPhase();
    }

    private void startOrStop() {
        if (round().isUnderWay() || lingerMicros > 0) {
            stop();
        } else {
            start();
        }
    }

    private void start() {
        site.banner().clear();
        lingerMicros = 0;
        if (round().phase() != Round.Phase.READY) {
            RoundSetup setup = round().setup();
            prepare(setup.game(), setup.mode(), setup.opponent());
        }
        thumbs = Optional.of(new Thumbs(site.words(), round()));
        Html.fill(thumbsHolder, thumbs.get().elements());
        round().start();
        showPhase();
        Html.focus(element);
    }

    private void stop() {
        round().stop();
        lingerMicros = 0;
        releaseAll();
        showPhase();
    }

    private void followHands() {
        if (isTouch() != shownForTouch) {
            showControls();
        }
    }

    /** Two people share a keyboard, whatever they touch. */
    private boolean isTouch() {
        return usesFingers && round().setup().opponent() == RoundSetup.Opponent.BOT;
    }

    private void showPhase() {
        showDebrief();
        showControls();
        announcer.follow(scene());
        if (hasDebrief()) {
            Window.current().scrollTo(0, 0);
            Html.focus((HTMLElement) debrief.getFirstChild());
        }
    }

    private void showControls() {
        shownForTouch = isTouch();
        String form = hasDebrief() ? "after" : round().phase() == Round.Phase.READY ? "before" : "under-way";
        element.setClassName("round " + form + (shownForTouch ? " touch" : ""));
        Html.with(element, "data-phase", StageWords.keyOf(round().phase()));
        if (lingerMicros <= 0) {
            controls.refresh(shownForTouch);
        }
        board.draw();
    }

    private void showDebrief() {
        Html.setShown(debrief, hasDebrief());
        if (!hasDebrief()) {
            Html.fill(debrief, List.of());
        } else if (round().phase() == Round.Phase.GUESSING) {
            Html.fill(debrief, DebriefView.question(engine -> {
                round().guess(engine);
                showPhase();
            }));
        } else {
            Html.fill(debrief, DebriefView.of(site, round(), moment -> MomentScreen.open(session, moment)));
        }
    }

    private boolean hasDebrief() {
        return !round().isUnderWay() && round().phase() != Round.Phase.READY && lingerMicros <= 0;
    }

    private static boolean hasOnlyFingers() {
        return Browser.matches("(pointer: coarse)");
    }
}
