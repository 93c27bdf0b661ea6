package synclab.core.internal.arena;

import static synclab.core.internal.arena.Kinds.FIGHTER_RADIUS;
import static synclab.core.internal.arena.Kinds.FULL_HEALTH;
import static synclab.core.internal.arena.Kinds.KIT;
import static synclab.core.internal.arena.Kinds.KIT_RADIUS;
import static synclab.core.internal.arena.Kinds.PAD;
import static synclab.core.internal.arena.Kinds.PICKUP;

import synclab.core.game.Thing;

/** Health kits. One goes to the nearest hurt fighter who touches it, and its pad makes another after a while. */
final class Kits {
    static final int HEALING = 50;
    static final int TICKS_BETWEEN_KITS = 100;

    private Kits() {}

    static ArenaState lay(ArenaState state, Layout layout) {
        ArenaState next = state;
        for (int index = 0; index < layout.pads().size(); index++) {
            Layout.Spot spot = layout.pads().get(index);
            Thing pad = PAD.at(Ids.pad(index), spot.x(), spot.y(), 0, 0);
            next = next.with(pad).with(kitOn(pad));
        }
        return next;
    }

    static ArenaState tick(ArenaState state) {
        ArenaState next = state;
        for (Thing pad : state.all(PAD)) {
            next = pad.get("wait") > 0 ? refill(next, Fighters.plus(pad, "wait", -1)) : offer(next, pad);
        }
        return next;
    }

    private static ArenaState refill(ArenaState state, Thing pad) {
        return pad.get("wait") == 0 ? state.with(pad).with(kitOn(pad)) : state.with(pad);
    }

    private static ArenaState offer(ArenaState state, Thing pad) {
        return Fighters.nearest(
                        state,
                        pad,
                        fighter -> fighter.get("health") < FULL_HEALTH
                                && Fighters.distance(pad, fighter) <= FIGHTER_RADIUS + KIT_RADIUS)
                .map(taker -> give(state, pad, taker))
                .orElse(state);
    }

    private static ArenaState give(ArenaState state, Thing pad, Thing taker) {
        int id = Ids.pickup(taker.id(), pad.id(), pad.get("taken"));
        return state.without(Ids.kitOn(pad.id()))
                .with(Fighters.plus(pad, "taken", 1).with("wait", TICKS_BETWEEN_KITS))
                .with(taker.with("health", Math.min(FULL_HEALTH, taker.get("health") + HEALING)))
                .with(PICKUP.at(id, pad.x(), pad.y(), taker.id(), 0));
    }

    private static Thing kitOn(Thing pad) {
        return KIT.at(Ids.kitOn(pad.id()), pad.x(), pad.y());
    }
}
