package synclab.runner.internal.effects;

import synclab.core.World;

/** Is told what one player's screen draws, and what turns out to be true. {@link Ledger} explains the arguments. */
public interface ScreenWatch {
    /** For a spectator, and for the grid game, which has no things. */
    ScreenWatch NONE = new ScreenWatch() {};

    default void confirmed(World world, int tick, int step) {}

    default void drawn(World world, int oldestTick, int step) {}
}
