package synclab.exercises.internal.labs.bug;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.World;

/**
 * The rare moment of play in which the fault can show. One player, the actor, presses {@code key} within the three by
 * three cells around {@code centre}, having lately held {@code leadUp} for {@code held} frames. In the same frame a
 * partner, who stands as {@code placing} says, presses {@code partnerKey}.
 */
record Trigger(Position centre, Input leadUp, int held, Input key, Input partnerKey, Placing placing) {
    /** The lead-up must lie within this many frames before the moment. */
    static final int MEMORY_FRAMES = 20;

    private static final int PATCH_REACH = 3 * Position.CELL / 2;

    /** The numbers of the two players who meet the conditions. */
    record Pair(int actor, int partner) {}

    /** {@code inputs} holds everyone's inputs by frame, up to this frame at least. {@code world} is from before it. */
    Optional<Pair> find(World world, NavigableMap<Integer, List<Input>> inputs, int frame, int wall) {
        List<Input> keys = requireNonNull(inputs.get(frame));
        for (int actor = 1; actor <= keys.size(); actor++) {
            if (keys.get(actor - 1) != key
                    || !world.has(actor)
                    || world.position(actor).distanceTo(centre) >= PATCH_REACH
                    || !hasLedUp(inputs, frame, actor)) {
                continue;
            }
            for (int partner = 1; partner <= keys.size(); partner++) {
                if (partner != actor
                        && world.has(partner)
                        && keys.get(partner - 1) == partnerKey
                        && placing.margin(world.position(actor), world.position(partner), wall) >= 0) {
                    return Optional.of(new Pair(actor, partner));
                }
            }
        }
        return Optional.empty();
    }

    private boolean hasLedUp(NavigableMap<Integer, List<Input>> inputs, int frame, int actor) {
        int inARow = 0;
        for (List<Input> keys : inputs.subMap(frame - MEMORY_FRAMES, frame).values()) {
            inARow = keys.get(actor - 1) == leadUp ? inARow + 1 : 0;
            if (inARow == held) {
                return true;
            }
        }
        return false;
    }
}
