package synclab.core;

import java.util.List;

/** Items with consecutive numbers: the inputs of frames 7 to 9, say. */
public record Run<T>(int first, List<T> items) {
    /** The last number; for an empty run, the one before the first. */
    public int last() {
        return first + items.size() - 1;
    }

    public T get(int number) {
        return items.get(number - first);
    }

    /** Whether it fits among the numbers 1 to {@code highest}. Check this before using a run that came in a packet. */
    public boolean isWithin(int highest) {
        return first >= 1 && (long) first + items.size() - 1 <= highest;
    }
}
