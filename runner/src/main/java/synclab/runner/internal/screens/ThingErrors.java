package synclab.runner.internal.screens;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import synclab.core.World;

/**
 * Holds what one screen showed as its player gave an input against the world in which that input took effect. The gap
 * is by how much the player would miss a puck that it aimed straight at.
 */
final class ThingErrors {
    /** More inputs than can be under way. It bounds the memory of a guest in a real game, who never hears of the truth. */
    private static final int MOST_WAITING = 512;

    private record Picture(int inputNumber, World world) {}

    private final int players;
    private final Mean errors;
    private final Deque<Picture> waiting = new ArrayDeque<>();
    private int lastDrawn;
    private int applied;
    private @Nullable World truth;

    /** Things with ids up to {@code players} are left out. */
    ThingErrors(int players, Mean errors) {
        this.players = players;
        this.errors = errors;
    }

    /** Only the first picture after each input counts. */
    void drawn(int newestInput, World world) {
        if (world.game().isPresent() && newestInput > lastDrawn && waiting.size() < MOST_WAITING) {
            lastDrawn = newestInput;
            waiting.add(new Picture(newestInput, world));
            judge();
        }
    }

    /** The tick that led to this world applied the player's inputs up to this number. The grid game has no things to judge. */
    void tookEffect(int throughInput, World world) {
        if (world.game().isPresent()) {
            applied = throughInput;
            truth = world;
            judge();
        }
    }

    private void judge() {
        while (truth != null && !waiting.isEmpty() && waiting.getFirst().inputNumber() <= applied) {
            Gaps.largestAmong(waiting.removeFirst().world(), truth, thing -> thing.id() > players)
                    .ifPresent(errors::add);
        }
    }
}
