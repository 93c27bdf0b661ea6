package synclab.core.internal;

import synclab.core.NumberedQueue;

/** A history like a {@link NumberedQueue}, for meters that note a time in every tick and should not box each one. */
public final class LongQueue {
    private final int capacity;
    private long[] ring = new long[1];
    private int first = 1;
    private int last = 0;

    public LongQueue(int capacity) {
        this.capacity = capacity;
    }

    /** The oldest number held; when empty, the number that the next value will get. */
    public int first() {
        return first;
    }

    /** The newest number ever added, or 0. */
    public int last() {
        return last;
    }

    public int size() {
        return last - first + 1;
    }

    public boolean isEmpty() {
        return first > last;
    }

    public boolean holds(int number) {
        return first <= number && number <= last;
    }

    /** Adds a value, dropping the oldest if there is no room. */
    public void push(long value) {
        int size = size();
        if (size == capacity) {
            first++;
        } else if (size == ring.length) {
            long[] larger = new long[2 * size];
            for (int number = first; number <= last; number++) {
                larger[number & (larger.length - 1)] = get(number);
            }
            ring = larger;
        }
        ring[++last & (ring.length - 1)] = value;
    }

    public long get(int number) {
        if (!holds(number)) {
            throw new IndexOutOfBoundsException(number + " is not in " + first + ".." + last);
        }
        return ring[number & (ring.length - 1)];
    }

    public long take() {
        long value = get(first);
        first++;
        return value;
    }

    public void discardThrough(int number) {
        first = Math.max(first, Math.min(number, last) + 1);
    }
}
