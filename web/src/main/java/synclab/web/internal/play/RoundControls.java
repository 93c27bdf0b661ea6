package synclab.web.internal.play;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.play.RoundSetup;
import synclab.stage.internal.play.RoundWords;
import synclab.web.internal.controls.SettingInput;
import synclab.web.internal.dom.Html;

/** What to play, on what network, and the button that starts it. */
final class RoundControls implements SettingInput.Subject {
    /** Sets another round up. */
    interface Preparer {
        void prepare(RoundGame game, RoundSetup.Mode mode, RoundSetup.Opponent opponent);
    }

    private final PlaySession session;
    private final Choice<RoundGame.Title> games;
    private final Choice<RoundSetup.Mode> modes;
    private final Choice<RoundSetup.Opponent> opponents;
    private final HTMLElement goal = Html.with(Html.of("p", "hint"), "id", "play-goal");
    private final HTMLElement about = Html.with(Html.of("p", "hint"), "id", "play-about");
    private final HTMLElement network = Html.with(Html.of("div", "network"), "role", "group");
    private final HTMLElement start;

    RoundControls(PlaySession session, Preparer preparer, Runnable startOrStop) {
        this.session = session;
        games = new Choice<>(
                "play.game",
                session.titles(),
                title -> preparer.prepare(session.gameOf(title), setup().mode(), setup().opponent()));
        if (session.titles().contains(RoundGame.Title.OWN)) {
            // Whoever opens the site is seldom the game's author, so "Yours" would be wrong.
            games.rename(
                    RoundGame.Title.OWN, session.gameOf(RoundGame.Title.OWN).name());
        }
        modes = new Choice<>(
                "play.mode",
                List.of(RoundSetup.Mode.values()),
                mode -> preparer.prepare(setup().game(), mode, setup().opponent()));
        opponents = new Choice<>(
                "play.opponent",
                List.of(RoundSetup.Opponent.values()),
                opponent -> preparer.prepare(setup().game(), setup().mode(), opponent));
        Html.named(network, Messages.get("play.network"));
        Html.add(network, Html.text("h2", "", Messages.get("play.network")));
        for (Setting<Integer> setting : RoundSetup.LINK_SETTINGS) {
            Html.add(network, new SettingInput(setting, Optional.empty(), this).element());
        }
        start = Html.button("play-start", "", startOrStop);
    }

    void addTo(HTMLElement screen) {
        Html.add(
                screen,
                Html.of("div", "setup", games.element(), goal, modes.element(), about, opponents.element()),
                network,
                start);
    }

    void refresh(boolean isTouch) {
        Round round = session.round();
        games.show(setup().game().title(), !round.isUnderWay());
        modes.show(setup().mode(), !round.isUnderWay());
        opponents.show(setup().opponent(), !round.isUnderWay());
        Html.setShown(opponents.element(), !isTouch);
        Html.setText(goal, RoundWords.goalOf(setup().game()));
        Html.setText(about, RoundWords.aboutModeOf(round));
        Html.setText(start, RoundWords.buttonOf(round, isTouch));
        Html.setEnabled(start, round.phase() != Round.Phase.GUESSING);
        start.setClassName(round.isUnderWay() ? "" : "primary");
    }

    @Override
    public Scenario scenario() {
        return session.network();
    }

    @Override
    public void edit(Setting<?> setting, UnaryOperator<Scenario> change) {
        session.setNetwork(change.apply(session.network()));
    }

    private RoundSetup setup() {
        return session.round().setup();
    }
}
