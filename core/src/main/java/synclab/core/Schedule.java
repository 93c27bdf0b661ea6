package synclab.core;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A value that changes at given moments and holds in between: a link's latency, or a held key. */
public final class Schedule<T> {
    private final LongFunction<T> valueAt;

    /** The value, if it never changes. Most never do, and they are asked for with every packet and every move. */
    private final @Nullable T constant;

    /** Gives {@code initial} until the first of the {@code changes}, whose keys are their moments. */
    public Schedule(T initial, SortedMap<Long, T> changes) {
        long[] moments = changes.keySet().stream().mapToLong(Long::longValue).toArray();
        List<T> values = List.copyOf(changes.values());
        this.constant = changes.isEmpty() ? initial : null;
        this.valueAt = moment -> {
            int found = Arrays.binarySearch(moments, moment);
            int latest = found >= 0 ? found : -found - 2;
            return latest < 0 ? initial : values.get(latest);
        };
    }

    private Schedule(LongFunction<T> valueAt) {
        this.valueAt = valueAt;
        this.constant = null;
    }

    public static <T> Schedule<T> always(T value) {
        return new Schedule<>(value, new TreeMap<>());
    }

    /** For changes that never end, as in a recording that loops. The function must depend on the moment alone. */
    public static <T> Schedule<T> computed(LongFunction<T> valueAt) {
        return new Schedule<>(valueAt);
    }

    public T at(long moment) {
        return constant != null ? constant : valueAt.apply(moment);
    }
}
