package synclab.runner.internal.screens;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;

/** How far apart two worlds have the same things. What has been put elsewhere, as by a respawn, is not compared. */
public final class Gaps {
    private Gaps() {}

    /** The largest gap of any player, or in any game but the grid game, of anything that moves. */
    public static int largest(World first, World second) {
        if (first.game().isPresent()) {
            return largestAmong(first, second, thing -> true).orElse(0);
        }
        int largest = 0;
        for (int player = 1; player <= second.playerCount(); player++) {
            if (first.has(player) && second.has(player)) {
                largest = Math.max(largest, first.position(player).distanceTo(second.position(player)));
            }
        }
        return largest;
    }

    /** For any game but the grid game. It is empty if the worlds share no such thing. Effects do not count. */
    static OptionalInt largestAmong(World first, World second, Predicate<Thing> wanted) {
        List<Thing> seconds = second.game().orElseThrow().things();
        int largest = -1;
        int index = 0;
        // Both lists are in order of id.
        for (Thing thing : first.game().orElseThrow().things()) {
            while (index < seconds.size() && seconds.get(index).id() < thing.id()) {
                index++;
            }
            if (index < seconds.size() && wanted.test(thing) && areComparable(thing, seconds.get(index))) {
                largest = Math.max(largest, placeOf(thing).distanceTo(placeOf(seconds.get(index))));
            }
        }
        return largest < 0 ? OptionalInt.empty() : OptionalInt.of(largest);
    }

    private static boolean areComparable(Thing first, Thing second) {
        return first.id() == second.id()
                && first.kind().shape() != Kind.Shape.NONE
                && !first.kind().isEffect()
                && first.glidesTo(second);
    }

    private static Position placeOf(Thing thing) {
        return new Position(thing.x(), thing.y());
    }
}
