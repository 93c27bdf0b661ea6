package synclab.runner.scenario;

import synclab.core.Controller;
import synclab.core.Hash;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.runner.internal.bots.Chaser;

/** Players that need no script. */
public enum Bot {
    /** Walks in straight legs. Each input depends only on its number, so every engine gets the same ones. */
    WANDER,
    /** Stands, and fires whenever the shot would hit on its own screen. */
    SNIPER,
    /** Plays to win: goes for the coins that it can reach first, by what its own screen shows. */
    CHASE;

    private static final int INPUTS_PER_LEG = 8;
    private static final Input[] CHOICES = {Input.STAY, Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT};

    /** A controller for a game at the default speed, with no collisions, on a grid of any size. */
    public Controller controller(long seed, int player) {
        return controller(
                seed,
                player,
                new Rules(Settings.LARGEST_GRID, Settings.SPEED.defaultValue().orElseThrow(), false, 0));
    }

    /** A controller for a game with these rules. It remembers its own keys, so it serves one run only. */
    public Controller controller(long seed, int player, Rules rules) {
        long luck = Hash.of(seed, player);
        return switch (this) {
            case WANDER ->
                (number, nowMicros, drawn) ->
                        CHOICES[Hash.pick(Hash.add(luck, (number - 1) / INPUTS_PER_LEG), CHOICES.length)];
            case SNIPER ->
                (number, nowMicros, drawn) ->
                        drawn.has(player) && Rules.target(drawn, player).isPresent() ? Input.FIRE : Input.STAY;
            case CHASE -> new Chaser(player, rules);
        };
    }
}
