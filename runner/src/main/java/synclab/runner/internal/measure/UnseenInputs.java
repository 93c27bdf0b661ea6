package synclab.runner.internal.measure;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The inputs that one screen has yet to show, and when they were given. In mid-run their waits are not over, so a mean
 * that counted them would be shorter than any input's real wait. The oldest is taken to be shown first.
 */
final class UnseenInputs {
    /** Bounds the memory of a screen that is cut off. Inputs before the oldest batch count as part of it. */
    private static final int MOST_BATCHES = 8192;

    /** The inputs given at one moment, up to the one with this count. */
    private record Batch(long micros, long through) {}

    private final Deque<Batch> batches = new ArrayDeque<>();
    private long given;
    private long count;

    void update(long nowMicros, long givenInAll, long unseen) {
        if (givenInAll > given && unseen > 0) {
            batches.addLast(new Batch(nowMicros, givenInAll));
        }
        given = givenInAll;
        count = unseen;
        while (batches.size() > MOST_BATCHES
                || (!batches.isEmpty() && batches.getFirst().through() <= given - count)) {
            batches.removeFirst();
        }
    }

    long count() {
        return count;
    }

    /** How long they have waited so far, all together. */
    long waitedMicros(long nowMicros) {
        long waited = 0;
        long counted = given - count;
        for (Batch batch : batches) {
            waited += (batch.through() - counted) * (nowMicros - batch.micros());
            counted = batch.through();
        }
        return waited;
    }
}
