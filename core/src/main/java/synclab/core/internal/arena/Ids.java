package synclab.core.internal.arena;

/**
 * Gives each thing an id that says what caused it, and never when. A client that predicts its third rocket then picks
 * the id that the server will pick, whatever the others have fired meanwhile. One counter for the whole game would not.
 *
 * <p>In decimal, an id reads as a series, two digits of owner and three of count: 102003 is player 2's rocket 3.
 */
final class Ids {
    private static final int COUNTS = 1000;

    private Ids() {}

    static int pad(int index) {
        return 100 + index;
    }

    static int kitOn(int padId) {
        return 100 + padId;
    }

    static int tally(int owner) {
        return 300 + owner;
    }

    static int rocket(int owner, int fired) {
        return of(1, owner, fired);
    }

    static int shot(int owner, int fired) {
        return of(2, owner, fired);
    }

    /** The owner is part of it, so a kit that someone else got first is another effect. */
    static int pickup(int owner, int padId, int taken) {
        return of(padId, owner, taken);
    }

    /** The target is part of it, so a shot that turns out to hit someone else is another effect. */
    static int hit(int owner, int fired, int target) {
        return of(2 + target, owner, fired);
    }

    static int countIn(int id) {
        return id % COUNTS;
    }

    private static int of(int series, int owner, int count) {
        return (series * 100 + owner) * COUNTS + count % COUNTS;
    }
}
