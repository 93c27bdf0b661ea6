package synclab.exercises.internal.labs.capstone;

import java.util.List;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;
import synclab.exercises.internal.sequences.Luck;

/** What a hit does to the scores: rule 4 of a brief. Each only adds, so the order of one advance's hits does not matter. */
sealed interface Reward extends Mechanic {
    static Reward draw(Luck luck) {
        int stake = luck.between(2, 9);
        return luck.oneOf(List.of(new Theft(stake), new Range(stake), new Spoils(stake)));
    }

    /** What the player with this number gains by one hit. */
    int gain(int player, Thing owner, Thing victim);

    record Theft(int stake) implements Reward {
        @Override
        public int gain(int player, Thing owner, Thing victim) {
            return player == owner.id() ? stake : player == victim.id() ? -stake : 0;
        }
    }

    record Range(int stake) implements Reward {
        @Override
        public int gain(int player, Thing owner, Thing victim) {
            return player == owner.id() ? stake + Math.abs(owner.x() - victim.x()) / Fixed.ONE : 0;
        }
    }

    record Spoils(int stake) implements Reward {
        @Override
        public int gain(int player, Thing owner, Thing victim) {
            return player == owner.id() ? stake : player == victim.id() ? 0 : 1;
        }
    }
}
