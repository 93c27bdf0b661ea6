package synclab.core.internal.arena;

import static synclab.core.internal.arena.Kinds.FIGHTER_RADIUS;
import static synclab.core.internal.arena.Kinds.ROCKET;
import static synclab.core.internal.arena.Kinds.ROCKET_RADIUS;
import static synclab.core.internal.arena.Kinds.SHOT;

import java.util.Optional;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;

/** FIRE is a shot that arrives at once. JUMP is a rocket, which is slow and does twice the damage. They share a reload. */
record Weapons(Layout layout) {
    static final int INPUTS_PER_SHOT = 10;
    static final int SHOT_DAMAGE = 25;
    static final int ROCKET_DAMAGE = 50;
    static final int ROCKET_SPEED = 300;
    private static final int TRAIL_STEP = 100;

    static boolean isReady(Thing fighter) {
        return Fighters.isAlive(fighter) && fighter.get("reload") == 0;
    }

    /** Puts the fighter into the state, with whatever its input fires. The engine judges a shot afterwards. */
    ArenaState use(ArenaState state, Thing fighter, int input) {
        if (!isReady(fighter) || !Buttons.holds(input, Buttons.FIRE | Buttons.JUMP)) {
            return state.with(fighter.with("reload", Math.max(0, fighter.get("reload") - 1)));
        }
        Thing fired = Fighters.plus(fighter, "fired", 1).with("reload", INPUTS_PER_SHOT - 1);
        return state.with(fired).with(Buttons.holds(input, Buttons.FIRE) ? trailOf(fired) : rocketOf(fired));
    }

    /** The first fighter on the line of the shot. One whose centre is behind a wall is in cover, and cannot be hit. */
    Optional<Thing> target(ArenaState seen, Thing shooter) {
        int cos = Fixed.cos(shooter.get("facing"));
        int sin = Fixed.sin(shooter.get("facing"));
        return Fighters.nearest(seen, shooter, other -> {
            int dx = other.x() - shooter.x();
            int dy = other.y() - shooter.y();
            int ahead = Fixed.multiply(dx, cos) + Fixed.multiply(dy, sin);
            int aside = Fixed.multiply(dy, cos) - Fixed.multiply(dx, sin);
            return other.id() != shooter.id()
                    && ahead >= 0
                    && Math.abs(aside) <= FIGHTER_RADIUS
                    && layout.isClear(shooter, other);
        });
    }

    /** The shooter's latest shot has hit, so its trail ends at the target. */
    ArenaState hit(ArenaState state, Thing shooter, int target) {
        int fired = shooter.get("fired");
        int reach = state.find(target)
                .map(victim -> Fighters.distance(shooter, victim))
                .orElse(Integer.MAX_VALUE);
        return Fighters.hurt(state.with(trailOf(shooter, reach)), shooter.id(), fired, target, SHOT_DAMAGE);
    }

    ArenaState flyRockets(ArenaState state) {
        ArenaState next = state;
        for (Thing rocket : state.all(ROCKET)) {
            next = fly(next, rocket);
        }
        return next;
    }

    private ArenaState fly(ArenaState state, Thing rocket) {
        Thing moved = rocket.at(rocket.x() + rocket.get("vx"), rocket.y() + rocket.get("vy"));
        if (!layout.hasRoom(moved.x(), moved.y(), 0) || !layout.isClear(rocket, moved)) {
            return state.without(rocket.id());
        }
        int owner = rocket.get("owner");
        return Fighters.nearest(
                        state,
                        moved,
                        other -> other.id() != owner
                                && Fighters.distance(moved, other) <= FIGHTER_RADIUS + ROCKET_RADIUS)
                .map(victim -> Fighters.hurt(
                        state.without(rocket.id()), owner, Ids.countIn(rocket.id()), victim.id(), ROCKET_DAMAGE))
                .orElseGet(() -> state.with(moved));
    }

    private static Thing rocketOf(Thing owner) {
        int id = Ids.rocket(owner.id(), owner.get("fired"));
        return ROCKET.at(id, owner.x(), owner.y(), owner.id(), across(owner, ROCKET_SPEED), down(owner, ROCKET_SPEED));
    }

    private Thing trailOf(Thing shooter) {
        return trailOf(shooter, Integer.MAX_VALUE);
    }

    /** It ends at the first wall, or sooner if it reaches no further. */
    private Thing trailOf(Thing shooter, int reach) {
        int length = 0;
        while (length < reach
                && layout.hasRoom(shooter.x() + across(shooter, length), shooter.y() + down(shooter, length), 1)) {
            length += TRAIL_STEP;
        }
        int id = Ids.shot(shooter.id(), shooter.get("fired"));
        return SHOT.at(id, shooter.x(), shooter.y(), shooter.id(), 0, across(shooter, length), down(shooter, length));
    }

    private static int across(Thing fighter, int length) {
        return Fixed.multiply(length, Fixed.cos(fighter.get("facing")));
    }

    private static int down(Thing fighter, int length) {
        return Fixed.multiply(length, Fixed.sin(fighter.get("facing")));
    }
}
