package synclab.web.internal.standins;

import java.util.AbstractMap;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Searches in a range or a descending view of a {@code TreeMap} or a {@code TreeSet}, to which TeaVM answers null. They
 * walk the view, which is quick enough for a game's few keys.
 */
public final class RangeMethods {
    private static final String VIEW = "java.util.TreeMap$MapView";

    private RangeMethods() {}

    /** TeaVM's own ignores both flags. */
    @MethodOf(TreeSet.class)
    @SuppressWarnings("NonApiType") // The first parameter is the "this" of a TreeSet.
    public static <E> NavigableSet<E> subSet(TreeSet<E> set, E from, boolean hasFrom, E to, boolean hasTo) {
        return set.descendingSet().descendingSet().subSet(from, hasFrom, to, hasTo);
    }

    /** TeaVM's own throws if the range lies beyond the map's last key. */
    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> Map.@Nullable Entry<K, V> firstEntry(NavigableMap<K, V> view) {
        return first(view, unused -> true);
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> Map.@Nullable Entry<K, V> lastEntry(NavigableMap<K, V> view) {
        return firstEntry(view.descendingMap());
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> Map.@Nullable Entry<K, V> pollFirstEntry(NavigableMap<K, V> view) {
        return removed(view, firstEntry(view));
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> Map.@Nullable Entry<K, V> pollLastEntry(NavigableMap<K, V> view) {
        return removed(view, lastEntry(view));
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> Map.@Nullable Entry<K, V> ceilingEntry(NavigableMap<K, V> view, K key) {
        return first(view, other -> compare(view, other, key) >= 0);
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> Map.@Nullable Entry<K, V> higherEntry(NavigableMap<K, V> view, K key) {
        return first(view, other -> compare(view, other, key) > 0);
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> Map.@Nullable Entry<K, V> floorEntry(NavigableMap<K, V> view, K key) {
        return ceilingEntry(view.descendingMap(), key);
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> Map.@Nullable Entry<K, V> lowerEntry(NavigableMap<K, V> view, K key) {
        return higherEntry(view.descendingMap(), key);
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> @Nullable K ceilingKey(NavigableMap<K, V> view, K key) {
        return keyOf(ceilingEntry(view, key));
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> @Nullable K higherKey(NavigableMap<K, V> view, K key) {
        return keyOf(higherEntry(view, key));
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> @Nullable K floorKey(NavigableMap<K, V> view, K key) {
        return keyOf(floorEntry(view, key));
    }

    @MethodOf(value = NavigableMap.class, inside = VIEW)
    public static <K, V> @Nullable K lowerKey(NavigableMap<K, V> view, K key) {
        return keyOf(lowerEntry(view, key));
    }

    private static <K, V> Map.@Nullable Entry<K, V> first(NavigableMap<K, V> view, Predicate<K> isWanted) {
        for (Map.Entry<K, V> entry : view.entrySet()) {
            if (isWanted.test(entry.getKey())) {
                return new AbstractMap.SimpleImmutableEntry<>(entry);
            }
        }
        return null;
    }

    private static <K, V> Map.@Nullable Entry<K, V> removed(NavigableMap<K, V> view, Map.@Nullable Entry<K, V> entry) {
        if (entry != null) {
            view.remove(entry.getKey());
        }
        return entry;
    }

    @SuppressWarnings("unchecked") // A map with no comparator has comparable keys.
    private static <K> int compare(NavigableMap<K, ?> view, K one, K other) {
        Comparator<? super K> order = view.comparator();
        return order == null ? ((Comparable<K>) one).compareTo(other) : order.compare(one, other);
    }

    private static <K, V> @Nullable K keyOf(Map.@Nullable Entry<K, V> entry) {
        return entry == null ? null : entry.getKey();
    }
}
