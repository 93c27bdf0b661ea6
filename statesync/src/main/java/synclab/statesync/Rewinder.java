package synclab.statesync;

import synclab.core.World;
import synclab.core.wire.ViewTime;

/** Decides which world a shot is judged in. */
public interface Rewinder {
    /** Called with the world at the end of each tick, in order, starting with tick 0. */
    void remember(World world);

    World rewind(World present, int shooter, ViewTime aim);
}
