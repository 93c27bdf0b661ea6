package synclab.exercises.internal.labs.capstone;

import java.util.List;
import synclab.core.game.Thing;
import synclab.exercises.internal.sequences.Luck;

/**
 * What the players contest: rule 3 of a brief. Its name is that of the prizes' kind. Every prize has a timer that always
 * runs, so a game that counts each down in a field sends them all in every snapshot.
 */
sealed interface Prize extends Mechanic {
    /**
     * What one advance does to a prize.
     *
     * @param value its named field afterwards
     * @param scorer the player who gains the points, or 0
     */
    record Outcome(int value, boolean restartsTimer, int scorer, int points) {
        static Outcome unchanged(int value) {
            return new Outcome(value, false, 0, 0);
        }
    }

    static Prize draw(Luck luck) {
        int period = luck.between(60, 90);
        int reach = luck.between(900, 1200);
        int worth = luck.between(1, 4);
        return luck.oneOf(
                List.of(new Crop(period, reach, worth), new Tile(period, reach, worth), new Gem(period, reach, worth)));
    }

    /** How many advances the timer runs for. */
    int period();

    int prizeReach();

    /** A prize's one named field. */
    String field();

    default int startValue(Thing prize, int players) {
        return 0;
    }

    /** Whether a prize takes a new place in its block when its timer restarts. If not, it stays in the middle. */
    default boolean hops() {
        return false;
    }

    /** {@code toucher} is the player with the lowest number among those who are near, or 0. */
    Outcome advanced(int value, int toucher, boolean isDue);

    record Crop(int period, int prizeReach, int worth) implements Prize {
        private static final int STAGES = 4;

        @Override
        public String field() {
            return "stage";
        }

        @Override
        public Outcome advanced(int stage, int toucher, boolean isDue) {
            if (toucher > 0 && stage > 0) {
                return new Outcome(0, true, toucher, stage * worth);
            }
            return isDue ? new Outcome((stage + 1) % STAGES, true, 0, 0) : Outcome.unchanged(stage);
        }
    }

    record Tile(int period, int prizeReach, int worth) implements Prize {
        @Override
        public String field() {
            return "holder";
        }

        @Override
        public int startValue(Thing prize, int players) {
            return prize.x() / Field.BLOCK % players + 1;
        }

        @Override
        public Outcome advanced(int holder, int toucher, boolean isDue) {
            if (toucher > 0 && toucher != holder) {
                return new Outcome(toucher, true, 0, 0);
            }
            return isDue ? new Outcome(holder, true, holder, worth) : Outcome.unchanged(holder);
        }
    }

    record Gem(int period, int prizeReach, int worth) implements Prize {
        @Override
        public String field() {
            return "hops";
        }

        @Override
        public boolean hops() {
            return true;
        }

        @Override
        public Outcome advanced(int hops, int toucher, boolean isDue) {
            return toucher > 0 || isDue ? new Outcome(hops + 1, true, toucher, worth) : Outcome.unchanged(hops);
        }
    }
}
