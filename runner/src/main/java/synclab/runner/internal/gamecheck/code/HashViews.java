package synclab.runner.internal.gamecheck.code;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Views of hash tables that report being walked through, and may run backwards. Looking something up is no walk. */
final class HashViews {
    private static final Pattern IMMUTABLE = Pattern.compile("java\\.util\\.ImmutableCollections\\$(Set|Map)\\w+");

    private HashViews() {}

    static boolean isInHashOrder(Object value) {
        if (value instanceof List<?> || value instanceof LinkedHashMap<?, ?> || value instanceof LinkedHashSet<?>) {
            return false;
        }
        String name = value.getClass().getName();
        if (name.matches("java\\.util\\.Collections\\$Unmodifiable(Set|Map)")) {
            // A wrapper hands out the spliterator of what it wraps, and nothing else gives that away.
            Set<?> elements = value instanceof Map<?, ?> map ? map.keySet() : (Set<?>) value;
            return elements.spliterator().getClass().getName().startsWith("java.util.HashMap$");
        }
        return value instanceof HashMap<?, ?>
                || value instanceof HashSet<?>
                || value instanceof IdentityHashMap<?, ?>
                || value instanceof ConcurrentHashMap<?, ?>
                || IMMUTABLE.matcher(name).matches();
    }

    static String nameOf(Object table) {
        String kind = table instanceof Map<?, ?> ? "Map" : "Set";
        return IMMUTABLE.matcher(table.getClass().getName()).matches()
                ? "a " + kind + ".of or " + kind + ".copyOf"
                : "a Hash" + kind;
    }

    static Object of(Object table, Runnable onWalk, boolean backwards) {
        return table instanceof Map<?, ?> map
                ? new MapView<>(map, onWalk, backwards)
                : new SetView<>((Set<?>) table, onWalk, backwards);
    }

    private static final class MapView<K, V> extends AbstractMap<K, V> {
        private final Map<K, V> map;
        private final Runnable onWalk;
        private final boolean backwards;

        MapView(Map<K, V> map, Runnable onWalk, boolean backwards) {
            this.map = map;
            this.onWalk = onWalk;
            this.backwards = backwards;
        }

        @Override
        public Set<Entry<K, V>> entrySet() {
            return new SetView<>(map.entrySet(), onWalk, backwards);
        }

        @Override
        public Set<K> keySet() {
            return new SetView<>(map.keySet(), onWalk, backwards);
        }

        @Override
        public Collection<V> values() {
            return new CollectionView<>(map.values(), onWalk, backwards);
        }
    }

    private static class CollectionView<E> extends AbstractCollection<E> {
        final Collection<E> elements;
        private final Runnable onWalk;
        private final boolean backwards;

        CollectionView(Collection<E> elements, Runnable onWalk, boolean backwards) {
            this.elements = elements;
            this.onWalk = onWalk;
            this.backwards = backwards;
        }

        @Override
        public Iterator<E> iterator() {
            if (elements.size() > 1) {
                onWalk.run();
            }
            return backwards ? new Backwards<>(elements) : elements.iterator();
        }

        @Override
        public int size() {
            return elements.size();
        }

        @Override
        public boolean contains(Object element) {
            return elements.contains(element);
        }

        @Override
        public boolean add(E element) {
            return elements.add(element);
        }

        @Override
        public boolean remove(Object element) {
            return elements.remove(element);
        }

        @Override
        public boolean removeIf(Predicate<? super E> test) {
            return elements.removeIf(test);
        }

        @Override
        public boolean removeAll(Collection<?> others) {
            return elements.removeAll(others);
        }

        @Override
        public boolean retainAll(Collection<?> others) {
            return elements.retainAll(others);
        }
    }

    private static final class SetView<E> extends CollectionView<E> implements Set<E> {
        SetView(Set<E> elements, Runnable onWalk, boolean backwards) {
            super(elements, onWalk, backwards);
        }

        @Override
        @SuppressWarnings("UndefinedEquals") // The elements are a set.
        public boolean equals(@Nullable Object other) {
            return elements.equals(other instanceof SetView<?> view ? view.elements : other);
        }

        @Override
        public int hashCode() {
            return elements.hashCode();
        }
    }

    private static final class Backwards<E> implements Iterator<E> {
        private final Collection<E> elements;
        private final List<E> forwards;
        private int index;

        Backwards(Collection<E> elements) {
            this.elements = elements;
            this.forwards = new ArrayList<>(elements);
            this.index = forwards.size();
        }

        @Override
        public boolean hasNext() {
            return index > 0;
        }

        @Override
        public E next() {
            return forwards.get(--index);
        }

        /** Removes by position, since a map's values need not differ. */
        @Override
        public void remove() {
            Iterator<E> original = elements.iterator();
            for (int passed = 0; passed <= index; passed++) {
                original.next();
            }
            original.remove();
        }
    }
}
