package synclab.exercises.internal.labs.tests;

import synclab.exercises.internal.sequences.Luck;

/**
 * What all of one student's tests have in common.
 *
 * @param speed how far one move goes, in thousandths of a cell
 */
record ClientGame(int tickMillis, int speed) {
    static final int SIZE = 64;

    static ClientGame drawn(Luck luck) {
        return new ClientGame(luck.between(20, 50), 10 * luck.between(12, 25));
    }
}
