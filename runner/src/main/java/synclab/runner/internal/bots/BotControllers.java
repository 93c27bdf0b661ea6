package synclab.runner.internal.bots;

import synclab.core.Controller;
import synclab.core.Hash;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.internal.inputs.GridInputs;
import synclab.runner.internal.keys.KeyReader;
import synclab.runner.scenario.Bot;

/** Makes the controller that plays for each kind of bot. */
public final class BotControllers {
    private static final int INPUTS_PER_LEG = 8;
    private static final Input[] CHOICES = {Input.STAY, Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT};

    private BotControllers() {}

    /** A controller for a game with these rules. It remembers its own keys, so it serves one run only. */
    public static Controller of(Bot bot, long seed, int player, Rules rules) {
        long luck = Hash.of(seed, player);
        return switch (bot) {
            case WANDER -> (number, nowMicros, drawn) -> keyOfLeg(luck, (number - 1) / INPUTS_PER_LEG);
            case ROAM -> new KeyReader(new Roamer(luck, leg -> GridInputs.pack(keyOfLeg(luck, leg))));
            case SNIPER ->
                (number, nowMicros, drawn) ->
                        drawn.has(player) && Rules.target(drawn, player).isPresent() ? Input.FIRE : Input.STAY;
            case CHASE -> new Chaser(player, rules);
        };
    }

    /** The key that a random walker holds for this leg of its walk. One time in five it is the same as before. */
    private static Input keyOfLeg(long luck, long leg) {
        return CHOICES[Hash.pick(Hash.add(luck, leg), CHOICES.length)];
    }
}
