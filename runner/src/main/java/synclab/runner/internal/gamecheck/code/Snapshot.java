package synclab.runner.internal.gamecheck.code;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.runner.internal.loading.Supervisor;
import synclab.runner.scenario.Words;

/**
 * Everything that a Java object held at one moment, however deep, so that two can be compared and the field named.
 * Taking one may run the game's code, so it belongs under {@link Supervisor#guard}.
 */
public final class Snapshot {
    /** What lies deeper, or beyond this many parts, is not compared. */
    private static final int DEEPEST = 100;

    private static final int MOST_PARTS = 200_000;

    /** An array of numbers is copied and compared whole, which costs about this many times less for each. */
    private static final int NUMBERS_PER_PART = 50;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(
                            type, each -> each != null && Supervisor.isGameClass(each), Class::getSuperclass)
                    .flatMap(each -> Stream.of(each.getDeclaredFields()))
                    .filter(field -> !field.isSynthetic() && field.trySetAccessible())
                    .toList();
        }
    };

    /**
     * One value that differs.
     *
     * @param path such as {@code State.players[1].vy}
     */
    public record Difference(String path, String first, String second) {
        /** The path without its indexes, which is the same for this field of every element. */
        public String field() {
            return path.replaceAll("\\[[^\\]]*]+", "[]");
        }
    }

    /** An object has labelled parts, and a plain value has none. {@code value} is a type's name or a plain value. {@code source} is the object that was read, if it can change. */
    private record Node(
            Object value,
            List<String> labels,
            List<Node> parts,
            @Nullable Object source) {
        static Node plain(Object value) {
            return new Node(value, List.of(), List.of(), null);
        }

        boolean isList() {
            return !labels.isEmpty() && labels.get(0).equals("[0]");
        }

        boolean holds(Object object) {
            return source == object || parts.stream().anyMatch(part -> part.holds(object));
        }

        /** The same for two nodes that differ only in the order of a list. */
        String unordered() {
            Stream<String> texts = parts.stream().map(Node::unordered);
            return parts.isEmpty()
                    ? textOf(value)
                    : (isList() ? texts.sorted() : texts).collect(joining(", ", "(", ")"));
        }
    }

    private final Set<Object> ancestors = Collections.newSetFromMap(new IdentityHashMap<>());
    private final String name;
    private final Node root;
    private int size;

    private Snapshot(String name, Function<Snapshot, Node> reader) {
        this.name = name;
        this.root = reader.apply(this);
    }

    public static Snapshot of(Object value) {
        String name = Supervisor.isGameClass(value.getClass())
                ? Suspect.simpleName(value.getClass().getName())
                : "state";
        return new Snapshot(name, snapshot -> snapshot.read(value));
    }

    public static Snapshot ofStatics(List<Class<?>> classes) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Class<?> type : classes) {
            for (Field field : FIELDS.get(type)) {
                if (Modifier.isStatic(field.getModifiers()) && field.getDeclaringClass() == type) {
                    values.put(Suspect.simpleName(type.getName()) + "." + field.getName(), valueOf(field, null));
                }
            }
        }
        return new Snapshot("", snapshot -> snapshot.node("statics", values));
    }

    /** A measure of the work that it took. */
    public int size() {
        return size;
    }

    public List<Difference> differences(Snapshot other) {
        List<Difference> found = new ArrayList<>();
        compare(new ArrayDeque<>(List.of(name)), root, other.root, found);
        return found;
    }

    /** The paths of the lists that the other has in another order. Empty if the two differ in any other way. */
    public List<String> reorderedIn(Snapshot other) {
        List<String> lists = new ArrayList<>();
        if (root.unordered().equals(other.root.unordered())) {
            findReordered(name, root, other.root, lists);
        }
        return lists;
    }

    /** The outermost object around a difference that a copy holds too. Empty if the copy is this very object. */
    public Optional<String> partSharedWith(Snapshot copy, Difference difference) {
        return root.source() != null && copy.root.holds(root.source())
                ? Optional.empty()
                : sharedPart(name, root, copy, difference.path());
    }

    private static Optional<String> sharedPart(String path, Node node, Snapshot copy, String changed) {
        if (node.source() != null && copy.root.holds(node.source())) {
            return Optional.of(path);
        }
        for (int index = 0; index < node.parts().size(); index++) {
            String inner = path + node.labels().get(index);
            if (changed.equals(inner) || changed.startsWith(inner + ".") || changed.startsWith(inner + "[")) {
                return sharedPart(inner, node.parts().get(index), copy, changed);
            }
        }
        return Optional.empty();
    }

    private static void findReordered(String path, Node first, Node second, List<String> lists) {
        for (int index = 0;
                index < Math.min(first.parts().size(), second.parts().size());
                index++) {
            Node part = first.parts().get(index);
            Node otherPart = second.parts().get(index);
            if (!part.unordered().equals(otherPart.unordered())) {
                lists.add(path);
                return;
            }
            findReordered(path + first.labels().get(index), part, otherPart, lists);
        }
    }

    /** The fields of one of the game's objects, each under a label such as {@code .vx}. */
    static Map<String, @Nullable Object> fieldsOf(Object object) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Field field : FIELDS.get(object.getClass())) {
            if (!Modifier.isStatic(field.getModifiers())) {
                values.put("." + field.getName(), valueOf(field, object));
            }
        }
        return values;
    }

    private static @Nullable Object valueOf(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private Node read(@Nullable Object value) {
        size++;
        if (value == null) {
            return Node.plain("null");
        }
        if (isImmutable(value)) {
            return Node.plain(value);
        }
        if (size > MOST_PARTS || ancestors.size() > DEEPEST || !ancestors.add(value)) {
            return Node.plain("...");
        }
        Node node = readMutable(value);
        ancestors.remove(value);
        return new Node(node.value(), node.labels(), node.parts(), value);
    }

    private static boolean isImmutable(Object value) {
        return value instanceof Integer
                || value instanceof Long
                || value instanceof Boolean
                || value instanceof String
                || value instanceof Double
                || value instanceof Float
                || value instanceof Short
                || value instanceof Byte
                || value instanceof Character
                || value instanceof Thing
                || value instanceof Kind;
    }

    private Node readMutable(Object value) {
        Class<?> type = value.getClass();
        if (type.isArray() && type.getComponentType().isPrimitive()) {
            int length = Array.getLength(value);
            Object copy = Array.newInstance(type.getComponentType(), length);
            System.arraycopy(value, 0, copy, 0, length);
            size += length / NUMBERS_PER_PART;
            return Node.plain(copy);
        }
        // Sets and maps are put in order of their keys' text, so that hash order makes no difference here.
        Map<String, @Nullable Object> parts =
                value instanceof Set<?> || value instanceof Map<?, ?> ? new TreeMap<>() : new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, element) -> parts.put("[" + read(key).unordered() + "]", element));
        } else if (value instanceof Set<?> set) {
            set.forEach(element -> parts.put("[" + read(element).unordered() + "]", "present"));
        } else if (value instanceof Collection<?> || value instanceof Object[]) {
            for (Object element : value instanceof Collection<?> list ? list.toArray() : (Object[]) value) {
                parts.put("[" + parts.size() + "]", element);
            }
        } else if (value instanceof Optional<?> optional) {
            return read(optional.orElse(null));
        } else if (Supervisor.isGameClass(type) && !type.isHidden()) {
            return node(value instanceof Enum<?> constant ? constant.name() : type.getSimpleName(), fieldsOf(value));
        } else {
            return Node.plain(describeClosed(value));
        }
        return node("collection", parts);
    }

    private Node node(String type, Map<String, @Nullable Object> parts) {
        List<Node> nodes = new ArrayList<>(parts.size());
        parts.values().forEach(part -> nodes.add(read(part)));
        return new Node(type, List.copyOf(parts.keySet()), nodes, null);
    }

    /** The JDK's classes hide their fields. One like {@code Random} still gives them away when it is serialised. */
    private static String describeClosed(Object value) {
        if (value instanceof Number
                || value instanceof CharSequence
                || value instanceof Enum<?>
                || value instanceof Record
                || value instanceof OptionalInt
                || value instanceof BitSet) {
            return value.toString();
        }
        String type = value.getClass().isHidden()
                ? "a lambda"
                : "a " + value.getClass().getSimpleName();
        if (!(value instanceof Serializable)) {
            return type;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        } catch (IOException notSerialisable) {
            return type;
        }
        return type + " in state " + Integer.toHexString(Arrays.hashCode(bytes.toByteArray()));
    }

    private static void compare(Deque<String> path, Node first, Node second, List<Difference> found) {
        if (!Objects.deepEquals(first.value(), second.value())) {
            found.add(differenceOf(String.join("", path), first.value(), second.value()));
        } else if (first.parts().size() != second.parts().size()) {
            found.add(new Difference(String.join("", path), count(first), count(second)));
        } else if (!first.labels().equals(second.labels())) {
            found.add(new Difference(
                    String.join("", path),
                    Words.brief(String.join("", first.labels())),
                    Words.brief(String.join("", second.labels()))));
        } else {
            for (int index = 0; index < first.parts().size(); index++) {
                path.addLast(first.labels().get(index));
                compare(path, first.parts().get(index), second.parts().get(index), found);
                path.removeLast();
            }
        }
    }

    private static Difference differenceOf(String path, Object first, Object second) {
        if (first.getClass().isArray()
                && second.getClass().isArray()
                && Array.getLength(first) == Array.getLength(second)) {
            for (int index = 0; index < Array.getLength(first); index++) {
                if (!Array.get(first, index).equals(Array.get(second, index))) {
                    return differenceOf(path + "[" + index + "]", Array.get(first, index), Array.get(second, index));
                }
            }
        }
        return new Difference(path, Words.brief(textOf(first)), Words.brief(textOf(second)));
    }

    private static String count(Node collection) {
        return "of size " + collection.parts().size();
    }

    private static String textOf(Object value) {
        return value.getClass().isArray()
                ? Arrays.deepToString(new Object[] {value}).replaceAll("^.|.$", "")
                : value.toString();
    }
}
