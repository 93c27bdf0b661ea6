package synclab.core;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bounded queue whose items are numbered 1, 2, 3 and so on and keep their numbers. Almost every buffer in netcode has
 * this shape. Items join at the back, and leave from the front once they are acknowledged.
 *
 * <p>Invariant: it holds exactly the numbers {@code first()} to {@code last()}, with no gap.
 */
public final class NumberedQueue<T> {
    private final int capacity;
    private @Nullable Object[] ring = new Object[1];
    private int first = 1;
    private int last = 0;

    public NumberedQueue(int capacity) {
        this.capacity = capacity;
    }

    /** The oldest number held; when empty, the number that the next item will get. */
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
        return size() == 0;
    }

    public boolean isFull() {
        return size() == capacity;
    }

    public boolean holds(int number) {
        return first <= number && number <= last;
    }

    public void add(T item) {
        if (isFull()) {
            throw new IllegalStateException("The queue is full at " + capacity + " items");
        }
        if (size() == ring.length) {
            grow();
        }
        set(++last, item);
    }

    /** Adds an item, dropping the oldest if there is no room: for a history, which only needs the recent past. */
    public void push(T item) {
        if (isFull()) {
            take();
        }
        add(item);
    }

    /**
     * Takes what is new from a run of items numbered from {@code firstNumber}. Repeats are skipped.
     * So is anything after a gap or beyond the capacity, which the sender will have to send again.
     */
    public void offer(int firstNumber, List<T> items) {
        int count = items.size();
        for (int index = last + 1 - firstNumber; index >= 0 && index < count && !isFull(); index++) {
            add(items.get(index));
        }
    }

    @SuppressWarnings("unchecked") // Only set() fills the ring. A list in its place showed in the profile.
    public T get(int number) {
        return (T) requireNonNull(ring[slot(number)]);
    }

    public void set(int number, T item) {
        ring[slot(number)] = item;
    }

    /** A copy of the items after {@code number}, up to {@code limit} of them. */
    public Run<T> after(int number, int limit) {
        int count = Math.max(0, Math.min(last - number, limit));
        @SuppressWarnings("unchecked") // The array is seen only through the list.
        T[] items = (T[]) new Object[count];
        for (int index = 0; index < count; index++) {
            items[index] = get(number + 1 + index);
        }
        return new Run<>(number + 1, Arrays.asList(items));
    }

    /** A copy of everything held. */
    public Run<T> all() {
        return after(first - 1, size());
    }

    public T take() {
        T item = get(first);
        ring[slot(first)] = null;
        first++;
        return item;
    }

    public void discardThrough(int number) {
        while (first <= number && !isEmpty()) {
            take();
        }
    }

    /** Drops the numbers up to this one, even those that never came. If it is beyond the last, the next item follows it. */
    public void skipThrough(int number) {
        discardThrough(number);
        if (number > last) {
            last = number;
            first = number + 1;
        }
    }

    private int slot(int number) {
        if (!holds(number)) {
            throw notHeld(number);
        }
        return number & (ring.length - 1);
    }

    private IndexOutOfBoundsException notHeld(int number) {
        return new IndexOutOfBoundsException(number + " is not in " + first + ".." + last);
    }

    /** The ring doubles as needed, so a generous capacity costs nothing until it is used. */
    private void grow() {
        @Nullable Object[] larger = new Object[2 * ring.length];
        for (int number = first; number <= last; number++) {
            larger[number & (larger.length - 1)] = get(number);
        }
        ring = larger;
    }
}
