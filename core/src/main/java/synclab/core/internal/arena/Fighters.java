package synclab.core.internal.arena;

import static synclab.core.internal.arena.Kinds.FIGHTER;
import static synclab.core.internal.arena.Kinds.FIGHTER_RADIUS;
import static synclab.core.internal.arena.Kinds.HIT;
import static synclab.core.internal.arena.Kinds.TALLY;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;

/** How a fighter walks, is hurt, dies and respawns. Its timers count inputs and not ticks, so its client can predict them. */
record Fighters(Layout layout, int speed, int startHealth) {
    static final int INPUTS_DOWN = 30;

    ArenaState enter(ArenaState state, int player) {
        return state.with(spawn(FIGHTER.at(player, 0, 0, 0, 0, 0, 0, 0, 0)))
                .with(state.find(Ids.tally(player)).orElse(TALLY.at(Ids.tally(player), 0, 0, player, 0, 0)));
    }

    Thing walk(Thing fighter, int input) {
        int dx = Buttons.x(input);
        int dy = Buttons.y(input);
        int step = dx != 0 && dy != 0 ? Fixed.multiply(speed, Fixed.sin(45)) : speed;
        int facing = Buttons.aim(input).orElse(dx == 0 && dy == 0 ? fighter.get("facing") : Fixed.angle(dx, dy));
        return layout.slide(fighter, FIGHTER_RADIUS, dx * step, dy * step).with("facing", facing);
    }

    /** One input of a dead fighter. */
    Thing lieDown(Thing fighter) {
        Thing waited = plus(fighter, "down", -1);
        return waited.get("down") > 0 ? waited : spawn(plus(waited, "respawns", 1));
    }

    /** The attacker's shot or rocket with the count {@code fired} has hit. It does nothing to the dead or the departed. */
    static ArenaState hurt(ArenaState state, int attacker, int fired, int target, int damage) {
        Thing victim = state.find(target).filter(Fighters::isAlive).orElse(null);
        if (victim == null) {
            return state;
        }
        int health = Math.max(0, victim.get("health") - damage);
        ArenaState hurt = state.with(victim.with("health", health).with("down", health == 0 ? INPUTS_DOWN : 0))
                .with(HIT.at(Ids.hit(attacker, fired, target), victim.x(), victim.y(), attacker, 0, target));
        return hurt.find(Ids.tally(attacker))
                .map(tally -> hurt.with(plus(plus(tally, "hits", 1), "score", health == 0 ? 1 : 0)))
                .orElse(hurt);
    }

    /** The nearest living fighter that passes the test. Of two as near, the one with the lower number. */
    static Optional<Thing> nearest(ArenaState state, Thing from, Predicate<Thing> test) {
        return state.things().stream()
                .filter(thing -> thing.is(FIGHTER) && isAlive(thing) && test.test(thing))
                .min(Comparator.comparingInt((Thing fighter) -> distance(from, fighter))
                        .thenComparingInt(Thing::id));
    }

    static boolean isAlive(Thing fighter) {
        return fighter.get("health") > 0;
    }

    static int distance(Thing from, Thing to) {
        return Fixed.length(to.x() - from.x(), to.y() - from.y());
    }

    static Thing plus(Thing thing, String field, int amount) {
        return thing.with(field, thing.get(field) + amount);
    }

    private Thing spawn(Thing fighter) {
        Layout.Spot spot = layout.spawnOf(fighter.id(), fighter.get("respawns"));
        return fighter.at(spot.x(), spot.y())
                .with("health", startHealth)
                .with("reload", 0)
                .with("facing", spot.x() < Layout.WIDTH / 2 ? 0 : 180);
    }
}
