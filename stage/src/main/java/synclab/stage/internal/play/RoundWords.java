package synclab.stage.internal.play;

import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;

/** What the controls beside a round say of it. */
public final class RoundWords {
    private RoundWords() {}

    public static String goalOf(RoundGame game) {
        return Messages.get("play.goal." + Messages.keyOf(game.title()), Round.MILLIS / 1000, game.name());
    }

    /** What to expect of the chosen engine. */
    public static String aboutModeOf(Round round) {
        RoundSetup setup = round.setup();
        Scenario scenario = round.scenario();
        long delayMillis = Clocks.tickOf(scenario).millisOf(scenario.get(Settings.INPUT_DELAY));
        // Only state sync is set up differently for each game.
        String game = setup.mode() == RoundSetup.Mode.STATESYNC
                ? "." + Messages.keyOf(setup.game().title())
                : "";
        return Messages.get("play.mode." + Messages.keyOf(setup.mode()) + ".about" + game, delayMillis);
    }

    /** The button that starts and stops. On a touch screen it names no key. */
    public static String buttonOf(Round round, boolean isTouch) {
        String key =
                round.isUnderWay() ? "play.stop" : round.phase() == Round.Phase.READY ? "play.start" : "play.rematch";
        return Messages.get(isTouch ? key + ".touch" : key);
    }
}
