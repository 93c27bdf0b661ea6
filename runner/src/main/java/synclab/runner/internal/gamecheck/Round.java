package synclab.runner.internal.gamecheck;

import java.util.List;
import synclab.core.game.Thing;

/** One game as it was first played, with no network. The checks play its inputs again, each in its own way. */
record Round(int players, long seed, String stateClass, List<Thing> start, List<Frame> frames) {
    /**
     * One frame, counting from 1.
     *
     * @param acted the things after the players' inputs
     * @param things the things after {@code advance} too
     */
    record Frame(int number, List<Integer> inputs, List<Thing> acted, List<Thing> things) {}
}
