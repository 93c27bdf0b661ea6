package synclab.core.internal.arena;

import java.util.Comparator;
import java.util.Optional;
import synclab.core.Hash;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;

/** Plays to win, from what its own screen shows: it hunts the nearest enemy, dodges in a fight, and heals when hurt. */
final class ArenaBot {
    private static final int FIGHTING_RANGE = 6000;
    private static final int ROCKET_RANGE = 3500;
    private static final int INPUTS_PER_DODGE = 9;

    /** It pulls the trigger on one input in this many, so that two bots do not fire in step for a whole game. */
    private static final int HESITATION = 4;

    private final Layout layout;
    private final Paths paths;
    private final int speed;

    ArenaBot(Layout layout, int speed) {
        this.layout = layout;
        this.paths = new Paths(layout);
        this.speed = speed;
    }

    int input(ArenaState seen, Thing self, int number, long luck) {
        if (!Fighters.isAlive(self)) {
            return Buttons.NONE;
        }
        Optional<Thing> inSight =
                Fighters.nearest(seen, self, other -> other.id() != self.id() && layout.isClear(self, other));
        int trigger = inSight.isPresent() && Weapons.isReady(self) && Hash.pick(Hash.add(luck, number), HESITATION) == 0
                ? fireAt(self, inSight.get())
                : Buttons.NONE;
        boolean dodgesLeft = Hash.pick(Hash.of(luck, number / INPUTS_PER_DODGE), 2) == 0;
        return trigger
                | neededKit(seen, self)
                        .map(kit -> walk(self, kit))
                        .or(() -> inSight.filter(enemy -> Fighters.distance(self, enemy) <= FIGHTING_RANGE)
                                .map(enemy -> dodge(self, enemy, dodgesLeft)))
                        .or(() -> Fighters.nearest(seen, self, other -> other.id() != self.id())
                                .map(enemy -> walk(self, enemy)))
                        .orElseGet(() -> walk(self, self.at(Layout.WIDTH / 2, Layout.HEIGHT / 2)));
    }

    private static Optional<Thing> neededKit(ArenaState seen, Thing self) {
        return self.get("health") > Kinds.FULL_HEALTH - Kits.HEALING
                ? Optional.empty()
                : seen.all(Kinds.KIT).stream().min(Comparator.comparingInt(kit -> Fighters.distance(self, kit)));
    }

    private static int fireAt(Thing self, Thing enemy) {
        int weapon = Fighters.distance(self, enemy) <= ROCKET_RANGE ? Buttons.JUMP : Buttons.FIRE;
        return weapon | Buttons.aimed(angle(self, enemy));
    }

    /** Sideways, and a little forwards. */
    private static int dodge(Thing self, Thing enemy, boolean left) {
        int way = angle(self, enemy) + (left ? -70 : 70);
        int halfOfAnEighth = Fixed.sin(22);
        return Buttons.toward(Fixed.cos(way) / halfOfAnEighth, Fixed.sin(way) / halfOfAnEighth);
    }

    /** It lets go of a key within half a step of the place, or it would shake from side to side. */
    private int walk(Thing self, Thing goal) {
        Layout.Spot next = paths.next(self, goal);
        int near = speed / 2 + 1;
        return Buttons.toward((next.x() - self.x()) / near, (next.y() - self.y()) / near);
    }

    private static int angle(Thing from, Thing to) {
        return Fixed.angle(to.x() - from.x(), to.y() - from.y());
    }
}
