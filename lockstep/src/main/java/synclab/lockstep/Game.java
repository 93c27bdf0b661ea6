package synclab.lockstep;

import java.util.List;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.internal.grid.GridGame;
import synclab.lockstep.internal.ButtonGame;

/** The simulation as one peer runs it. Lockstep works only if every peer computes the same worlds. */
public interface Game {
    World step(World world, List<Input> inputs, int frame, long nowMicros);

    /** What peers compare to find a desync. */
    default long hash(World world) {
        return world.hash();
    }

    /** Goes back from the present to a saved world. */
    default World restore(World saved, World present) {
        return saved;
    }

    /** A player's input for a frame has just reached this peer. A correct game does not care when. */
    default void inputArrived(int player, int frame) {}

    /** A correct game, which just applies the rules. */
    static Game of(Schedule<Rules> rules) {
        return ButtonGame.playing(GridGame.under(rules));
    }
}
