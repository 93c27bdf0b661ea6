package synclab.runner.internal.measure;

import synclab.core.internal.LongQueue;

/**
 * The inputs that one screen has yet to show, and when they were given. In mid-run their waits are not over, so a mean
 * that counted them would be shorter than any input's real wait. The oldest is taken to be shown first.
 */
final class UnseenInputs {
    /** Bounds the memory of a screen that is cut off. Inputs before the oldest batch count as part of it. */
    private static final int MOST_BATCHES = 8192;

    // A batch is the inputs given at one moment. These hold that moment, and the count of inputs up to its last.
    private final LongQueue batchMicros = new LongQueue(MOST_BATCHES);
    private final LongQueue batchThrough = new LongQueue(MOST_BATCHES);

    private long given;
    private long count;

    void update(long nowMicros, long givenInAll, long unseen) {
        if (givenInAll > given && unseen > 0) {
            batchMicros.push(nowMicros);
            batchThrough.push(givenInAll);
        }
        given = givenInAll;
        count = unseen;
        while (!batchThrough.isEmpty() && batchThrough.get(batchThrough.first()) <= given - count) {
            batchMicros.take();
            batchThrough.take();
        }
    }

    long count() {
        return count;
    }

    /** How long they have waited so far, all together. */
    long waitedMicros(long nowMicros) {
        long waited = 0;
        long counted = given - count;
        for (int batch = batchThrough.first(); batch <= batchThrough.last(); batch++) {
            waited += (batchThrough.get(batch) - counted) * (nowMicros - batchMicros.get(batch));
            counted = batchThrough.get(batch);
        }
        return waited;
    }
}
