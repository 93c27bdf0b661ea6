package synclab.lockstep.faults;

import java.util.List;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.lockstep.Game;

/**
 * Forgets to save the generator. Plain lockstep never restores, so it never notices; but when a rollback runs a frame
 * again in which a coin was taken, the new coin lands somewhere else.
 */
record UnsavedStateGame(Schedule<Rules> rules) implements Game {
    @Override
    public World step(World world, List<Input> inputs, int frame, long nowMicros) {
        return rules.at(nowMicros).step(world, inputs);
    }

    @Override
    public World restore(World saved, World present) {
        return saved.withRandom(present.random()); // The fault.
    }
}
