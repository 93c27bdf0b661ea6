package synclab.exercises.internal.labs.bug;

import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Rules;
import synclab.core.World;

/** What goes wrong for the player on a machine that misfires. It is drawn apart from the kind, so it does not betray that. */
enum Symptom {
    LOST_STEP,
    DOUBLE_STEP,
    EXTRA_POINT,
    EXTRA_HIT;

    /** Spoils the world that came out of a frame in which this player pressed {@code key}. */
    World spoil(World before, World after, int number, Input key, Rules rules) {
        Player player = after.player(number);
        return switch (this) {
            case LOST_STEP -> after.withPosition(number, before.position(number));
            case DOUBLE_STEP -> after.withPosition(number, rules.ahead(player.position(), key, rules.speed()));
            case EXTRA_POINT ->
                after.withPlayer(number, new Player(player.position(), player.score() + 1, player.hits(), true));
            case EXTRA_HIT -> after.withPlayer(number, player.plusHit());
        };
    }
}
