package synclab.stage.internal.tracks;

import java.util.List;
import java.util.function.Predicate;

/** Binary search in lists that are in order of time. */
public final class Sorted {
    private Sorted() {}

    /** Counts the items that pass a test, which must all come before those that fail it. */
    public static <T> int countWhile(List<T> items, Predicate<T> test) {
        int low = 0;
        int high = items.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(items.get(middle))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
