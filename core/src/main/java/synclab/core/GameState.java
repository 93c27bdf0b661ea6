package synclab.core;

import java.util.List;
import synclab.core.game.Thing;

/** The state of any game but the grid game, as a {@link World} holds it. Only SyncLab implements this. */
public interface GameState {
    /** In rising order of id. */
    List<Thing> things();

    /** See {@link World#hash}. */
    long hash();

    /** See {@link World#withPlayer}. */
    World withPlayer(int number, Player player);
}
