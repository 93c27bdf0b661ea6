package synclab.runner.internal.loading;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.internal.engine.GameFault;

/** Makes the twin of a game object in another class loader, keeping what its constructor was given. */
final class ObjectCopier {
    private final ClassLoader loader;
    private final IdentityHashMap<Object, Object> twins = new IdentityHashMap<>();

    ObjectCopier(ClassLoader loader) {
        this.loader = loader;
    }

    /** What holds nothing of the game's own classes is shared, not copied. */
    @Nullable
    Object copy(@Nullable Object value) throws ReflectiveOperationException {
        if (value == null || twins.containsKey(value)) {
            return twins.get(value);
        }
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        if (type.isHidden() && type.getClassLoader() != null) {
            throw new GameFault(
                    "the game object holds a lambda, which cannot be copied. Give the game one constructor, with no parameters.");
        }
        Class<?> twinType = type.isHidden() ? type : Class.forName(type.getName(), false, loader);
        if (type.isArray()) {
            Object twin = Array.newInstance(twinType.getComponentType(), Array.getLength(value));
            for (int index = 0; index < Array.getLength(value); index++) {
                Array.set(twin, index, copy(Array.get(value, index)));
            }
            return twin;
        }
        if (twinType == type) {
            return value instanceof Collection<?> || value instanceof Map<?, ?> ? copyContainer(value) : value;
        }
        if (value instanceof Enum<?> constant) {
            return open(twinType, constant.name()).get(null);
        }
        return type.isRecord() ? copyRecord(value, twinType) : copyFields(value, twinType);
    }

    /** The twin is of the same class if that is one of the JDK's usual ones, so that it fits the same field. */
    @SuppressWarnings("unchecked") // An empty collection can hold anything.
    private Object copyContainer(Object value) throws ReflectiveOperationException {
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> twin =
                    (Map<@Nullable Object, @Nullable Object>) emptyLike(map, new LinkedHashMap<>());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                twin.put(copy(entry.getKey()), copy(entry.getValue()));
            }
            return twin;
        }
        Collection<@Nullable Object> twin = (Collection<@Nullable Object>)
                emptyLike(value, value instanceof Set<?> ? new LinkedHashSet<>() : new ArrayList<>());
        for (Object element : (Collection<?>) value) {
            twin.add(copy(element));
        }
        return twin;
    }

    private static Object emptyLike(Object container, Object otherwise) throws ReflectiveOperationException {
        if (container instanceof SortedMap<?, ?> sorted) {
            return new TreeMap<>(sorted.comparator());
        }
        if (container instanceof SortedSet<?> sorted) {
            return new TreeSet<>(sorted.comparator());
        }
        if (container.getClass().getName().startsWith("java.util.ImmutableCollections")
                && !(container instanceof List<?>)) {
            // Set.of and Map.of are in hash order, and the checker must still see that.
            return container instanceof Set<?> ? new HashSet<>() : new HashMap<>();
        }
        try {
            return container.getClass().getConstructor().newInstance();
        } catch (NoSuchMethodException | IllegalAccessException notMakeable) {
            return otherwise;
        }
    }

    private Object copyRecord(Object value, Class<?> twinType) throws ReflectiveOperationException {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (RecordComponent component : value.getClass().getRecordComponents()) {
            arguments.add(copy(open(value.getClass(), component.getName()).get(value)));
        }
        Constructor<?> canonical = twinType.getDeclaredConstructor(Stream.of(twinType.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new));
        canonical.setAccessible(true);
        return canonical.newInstance(arguments.toArray());
    }

    private Object copyFields(Object value, Class<?> twinType) throws ReflectiveOperationException {
        Object twin = blank(twinType);
        twins.put(value, twin);
        Class<?> to = twinType;
        for (Class<?> from = value.getClass(); from != to; from = from.getSuperclass(), to = to.getSuperclass()) {
            for (Field field : from.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    open(to, field.getName())
                            .set(twin, copy(open(from, field.getName()).get(value)));
                }
            }
        }
        return twin;
    }

    /** An object on which no constructor has run, made as the JDK's own deserialisation makes one. */
    private static Object blank(Class<?> type) throws ReflectiveOperationException {
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        Object constructor = factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, Object.class.getConstructor());
        return ((Constructor<?>) constructor).newInstance();
    }

    private static Field open(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
