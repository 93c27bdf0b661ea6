package synclab.runner.internal.bots;

import synclab.core.Controller;
import synclab.core.Hash;
import synclab.core.game.Buttons;
import synclab.core.internal.engine.PlayableAdapter;
import synclab.core.internal.inputs.ButtonController;
import synclab.runner.internal.keys.KeyReader;
import synclab.runner.scenario.Bot;

/** The bots for any game but the grid game. */
public final class AnyGameBots {
    private static final int INPUTS_PER_LEG = 8;

    private AnyGameBots() {}

    public static Controller of(Bot bot, long seed, int player, PlayableAdapter<?> game) {
        long luck = Hash.of(seed, player);
        return switch (bot) {
            case WANDER -> (ButtonController) (number, nowMicros, drawn) -> wandering(luck, number);
            case ROAM -> new KeyReader(new Roamer(luck, leg -> roaming(Hash.add(luck, leg))));
            case CHASE ->
                (ButtonController) (number, nowMicros, drawn) ->
                        drawn.has(player) ? game.bot(drawn, player, number, luck) : Buttons.NONE;
            case SNIPER -> throw new IllegalArgumentException("A checked scenario has snipers in the grid game only");
        };
    }

    /** Holds one of the nine directions for a leg, and in half the legs taps a button, so that all of a game is played. */
    public static int wandering(long luck, int number) {
        long leg = Hash.add(luck, (number - 1) / INPUTS_PER_LEG);
        boolean taps = number % INPUTS_PER_LEG == draw(leg, 3, 2 * INPUTS_PER_LEG);
        return taps ? directionOf(leg) | tapOf(leg) : directionOf(leg);
    }

    /** The same choices for a leg that goes by the clock. */
    private static int roaming(long leg) {
        return draw(leg, 3, 2) == 0 ? directionOf(leg) | tapOf(leg) : directionOf(leg);
    }

    private static int directionOf(long leg) {
        return Buttons.toward(draw(leg, 1, 3) - 1, draw(leg, 2, 3) - 1);
    }

    private static int tapOf(long leg) {
        int aim = draw(leg, 4, 2) == 0 ? Buttons.NONE : Buttons.aimed(draw(leg, 5, 360));
        return aim | (draw(leg, 6, 2) == 0 ? Buttons.FIRE : Buttons.JUMP);
    }

    private static int draw(long leg, int purpose, int bound) {
        return Hash.pick(Hash.add(leg, purpose), bound);
    }
}
