package synclab.runner.internal.screens;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;
import synclab.core.Position;
import synclab.core.game.Buttons;

/**
 * Times each of one player's changes of key, until the player's own screen follows it and keeps doing so.
 *
 * <p>A screen that predicts may follow a key and then be pulled back. So a change is watched until its input is
 * confirmed, and its wait ends where the last unbroken spell of following began. Later repairs have other causes.
 * A change that the screen is not following when the next key shows waits until it is confirmed.
 */
public final class KeyWaits {
    private static final long NOT_FOLLOWED = -1;
    private static final long UNTIMED = -1;

    private static final class Change {
        final long micros;
        final int inputNumber;
        long followedSinceMicros = NOT_FOLLOWED;

        /** The buttons of the input that carries it, and of the last move before that. */
        final int key;

        final int lastMove;

        Change(long micros, int inputNumber, int key, int lastMove) {
            this.micros = micros;
            this.inputNumber = inputNumber;
            this.key = key;
            this.lastMove = lastMove;
        }

        /** Gives its wait, which lasts until now unless the screen is following it. */
        void report(long nowMicros, LongConsumer to) {
            if (micros != UNTIMED) {
                to.accept((followedSinceMicros == NOT_FOLLOWED ? nowMicros : followedSinceMicros) - micros);
            }
        }
    }

    private final LongConsumer waits;
    private final OwnMotion motion;
    private final Deque<Change> unshown = new ArrayDeque<>();
    private final Deque<Change> unconfirmed = new ArrayDeque<>();
    private int lastMove = Buttons.NONE;
    private int newestShown;

    /** Each wait goes to the consumer, in microseconds, once it is certain. */
    public KeyWaits(Position start, LongConsumer waits) {
        this.motion = new OwnMotion(start);
        this.waits = waits;
    }

    /** The player changed key at that moment, and this input is the first to carry the change. */
    public void changed(long micros, int inputNumber, int buttons) {
        unshown.add(new Change(micros, inputNumber, buttons, lastMove));
        lastMove = OwnMotion.isMove(buttons) ? buttons : lastMove;
    }

    /** The same for a change whose time is not known. It only ends the watch on the key before. */
    public void changedUntimed(int inputNumber, int buttons) {
        changed(UNTIMED, inputNumber, buttons);
    }

    /** A correction or a rollback moved the player. */
    public void repaired(Position before, Position after) {
        motion.repaired(before, after);
    }

    /**
     * The screen shows the player's inputs up to one number, and those up to the other can no longer change.
     *
     * @param simulated where the game has the player
     * @param drawn where the screen has it, after smoothing
     */
    public void drawn(long nowMicros, long inputsShown, long inputsConfirmed, Position simulated, Position drawn) {
        motion.moveTo(simulated, drawn);
        while (!unshown.isEmpty() && unshown.getFirst().inputNumber <= inputsShown) {
            Change change = unshown.removeFirst();
            change.followedSinceMicros = nowMicros;
            newestShown = change.inputNumber;
            unconfirmed.add(change);
        }
        if (unconfirmed.isEmpty()) {
            return;
        }

        Change newest = unconfirmed.getLast();
        boolean follows = motion.follows(newest.key, newest.lastMove);
        for (Change change : unconfirmed) {
            if (change.inputNumber == newestShown && (!follows || change.followedSinceMicros == NOT_FOLLOWED)) {
                change.followedSinceMicros = follows ? nowMicros : NOT_FOLLOWED;
            }
        }

        // Smoothing goes on drawing a repair after the confirmation that caused it.
        boolean stillPulled = !follows && motion.isGliding();
        long certain = stillPulled ? Math.min(inputsConfirmed, newestShown - 1) : inputsConfirmed;
        while (!unconfirmed.isEmpty() && unconfirmed.getFirst().inputNumber <= certain) {
            unconfirmed.removeFirst().report(nowMicros, waits);
        }
    }

    /** Gives the waits that are not certain yet, of the changes that the screen is following. */
    public void forEachFollowed(LongConsumer provisional) {
        for (Change change : unconfirmed) {
            if (change.followedSinceMicros != NOT_FOLLOWED) {
                change.report(change.followedSinceMicros, provisional);
            }
        }
    }

    /** Gives how long the other changes have waited so far. */
    void forEachUnfollowed(long nowMicros, LongConsumer soFar) {
        unshown.forEach(change -> change.report(nowMicros, soFar));
        for (Change change : unconfirmed) {
            if (change.followedSinceMicros == NOT_FOLLOWED) {
                change.report(nowMicros, soFar);
            }
        }
    }
}
