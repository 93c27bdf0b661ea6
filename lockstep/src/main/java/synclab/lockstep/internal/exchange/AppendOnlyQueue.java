package synclab.lockstep.internal.exchange;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import synclab.core.NumberedQueue;
import synclab.core.Run;

/**
 * A {@link NumberedQueue} that hands out runs without copying them, for values that are repeated in every packet.
 *
 * <p>Invariant: no place in an array is written twice, so a run never changes. When the array is full, the values that
 * are still held move to a new one.
 */
final class AppendOnlyQueue<T> {
    private static final int SPARE_PLACES = 64;

    private Object[] values = new Object[0];

    // The values held are those from index start up to end, and the newest has the number last.
    private int start;
    private int end;
    private int last;

    /** The newest number ever added or skipped, or 0. */
    int last() {
        return last;
    }

    int size() {
        return end - start;
    }

    void add(T value) {
        if (end == values.length) {
            values = Arrays.copyOfRange(values, start, end + size() + SPARE_PLACES);
            end -= start;
            start = 0;
        }
        values[end++] = value;
        last++;
    }

    void discardThrough(int number) {
        start = end - Math.min(size(), Math.max(0, last - number));
    }

    /** Drops the numbers up to this one, even those that never came. */
    void skipThrough(int number) {
        discardThrough(number);
        last = Math.max(last, number);
    }

    /** The values after {@code number}, up to {@code limit} of them. None of them may have been discarded. */
    Run<T> after(int number, int limit) {
        int newer = Math.max(0, last - number);
        Objects.checkIndex(newer, size() + 1);
        return new Run<>(number + 1, new Slice<>(values, end - newer, Math.min(newer, limit)));
    }

    private static final class Slice<T> extends AbstractList<T> implements RandomAccess {
        private final Object[] values;
        private final int start;
        private final int size;

        Slice(Object[] values, int start, int size) {
            this.values = values;
            this.start = start;
            this.size = size;
        }

        @Override
        @SuppressWarnings("unchecked") // Only add() fills the array.
        public T get(int index) {
            return (T) values[start + Objects.checkIndex(index, size)];
        }

        @Override
        public int size() {
            return size;
        }
    }
}
