package synclab.exercises.internal.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Misbehaviour;

/**
 * One message between the parent and a child: its length, its kind, then values. Values carry no type of
 * their own. The reader says which it expects, so a child cannot make the parent build anything else.
 */
public final class PipeFrame {
    static final int MAX_BYTES = 4 << 20;

    public enum Kind {
        /**
         * To a child: construct an object. It holds the object's number, its interface, and each argument's type. An
         * argument that is not a callback adds its class and value.
         */
        NEW,
        /** An object's number (to the parent, an argument's index), a method's name, and the arguments. */
        CALL,
        /** The result of the newest call that has none yet. */
        RETURN,
        /** To a child: an object's number. It is not answered. */
        DROP,
        /** To the parent: text that was printed. It is not answered. */
        PRINTED,
        /** To the parent, in place of a result: a kind of misbehaviour, and its description. */
        FAILED,
        /** Whole frames: calls to make one after another, or what came of them. */
        BUNDLE
    }

    /** How to take a record apart and build it again. It is cached, because reflection is slow. */
    private record Shape(Constructor<?> constructor, List<RecordComponent> components) {}

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<RecordComponent> components = List.of(type.getRecordComponents());
            components.forEach(component -> component.getAccessor().setAccessible(true));
            Constructor<?> constructor = type.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return new Shape(constructor, components);
        }
    };

    private final Kind kind;
    private ByteBuffer buffer;

    /** An empty frame, to be filled and sent. */
    public PipeFrame(Kind kind) {
        this(kind, ByteBuffer.allocate(256));
    }

    private PipeFrame(Kind kind, ByteBuffer buffer) {
        this.kind = kind;
        this.buffer = buffer;
    }

    public static PipeFrame receive(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > MAX_BYTES) {
            throw new StreamCorruptedException();
        }
        int kind = in.readUnsignedByte();
        if (kind >= KINDS.size()) {
            throw new StreamCorruptedException();
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return new PipeFrame(KINDS.get(kind), ByteBuffer.wrap(bytes));
    }

    @SuppressWarnings("ByteBufferBackingArray")
    public // The buffer is this class's own.
    void send(DataOutputStream out) throws IOException {
        out.writeInt(buffer.position());
        out.writeByte(KINDS.indexOf(kind));
        out.write(buffer.array(), 0, buffer.position());
    }

    public Kind kind() {
        return kind;
    }

    /** How many bytes have been put in. */
    public int size() {
        return buffer.position();
    }

    @SuppressWarnings("ByteBufferBackingArray")
    public // The buffer is this class's own.
    PipeFrame putFrame(PipeFrame inner) {
        putInt(KINDS.indexOf(inner.kind)).putInt(inner.size());
        room(inner.size()).put(inner.buffer.array(), 0, inner.size());
        return this;
    }

    public List<PipeFrame> takeFrames() {
        List<PipeFrame> frames = new ArrayList<>();
        while (buffer.hasRemaining()) {
            frames.add(new PipeFrame(KINDS.get(takeInt()), ByteBuffer.wrap(takeBytes())));
        }
        return frames;
    }

    public PipeFrame putInt(int number) {
        room(Integer.BYTES).putInt(number);
        return this;
    }

    public PipeFrame putText(String text) {
        return put(byte[].class, text.getBytes(UTF_8));
    }

    public PipeFrame putAll(Type[] types, @Nullable Object @Nullable [] values) {
        for (int index = 0; values != null && index < values.length; index++) {
            put(types[index], values[index]);
        }
        return this;
    }

    public PipeFrame put(Type type, @Nullable Object value) {
        if (type == void.class) {
            return this;
        } else if (value == null) {
            throw new StudentFault(Misbehaviour.Kind.NULL, "your code gave null in place of a value");
        } else if (type instanceof ParameterizedType generic) {
            List<?> items =
                    value instanceof Optional<?> optional ? optional.stream().toList() : (List<?>) value;
            putInt(items.size());
            items.forEach(item -> put(generic.getActualTypeArguments()[0], item));
        } else if (type == int.class || type == Integer.class) {
            putInt((Integer) value);
        } else if (type == long.class || type == Long.class) {
            room(Long.BYTES).putLong((Long) value);
        } else if (type == boolean.class) {
            putInt((Boolean) value ? 1 : 0);
        } else if (type == String.class) {
            putText((String) value);
        } else if (type == byte[].class) {
            byte[] bytes = (byte[]) value;
            putInt(bytes.length).room(bytes.length).put(bytes);
        } else if (((Class<?>) type).cast(value) instanceof Enum<?> constant) {
            putText(constant.name());
        } else {
            putRecord((Class<?>) type, value);
        }
        return this;
    }

    public int takeInt() {
        return buffer.getInt();
    }

    public String takeText() {
        return new String(takeBytes(), UTF_8);
    }

    public Object[] takeAll(Type[] types) {
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            values[index] = take(types[index]);
        }
        return values;
    }

    /**
     * Reads a value of this type. A list is a new, modifiable one. Throws a runtime exception if the bytes hold no such
     * value.
     */
    public Object take(Type type) {
        if (type == void.class) {
            return Optional.empty();
        } else if (type instanceof ParameterizedType generic) {
            List<Object> items = new ArrayList<>();
            for (int count = takeInt(); count > 0; count--) {
                items.add(take(generic.getActualTypeArguments()[0]));
            }
            return generic.getRawType() == Optional.class ? items.stream().findFirst() : items;
        } else if (type == int.class || type == Integer.class) {
            return takeInt();
        } else if (type == long.class || type == Long.class) {
            return buffer.getLong();
        } else if (type == boolean.class) {
            return takeInt() != 0;
        } else if (type == String.class) {
            return takeText();
        } else if (type == byte[].class) {
            return takeBytes();
        }
        Class<?> plain = (Class<?>) type;
        return plain.isEnum() ? takeConstant(plain) : takeRecord(plain);
    }

    private void putRecord(Class<?> type, Object value) {
        try {
            for (RecordComponent component : SHAPES.get(type).components()) {
                put(component.getGenericType(), component.getAccessor().invoke(value));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Object takeRecord(Class<?> type) {
        Shape shape = SHAPES.get(type);
        Object[] values = new Object[shape.components().size()];
        Arrays.setAll(values, index -> take(shape.components().get(index).getGenericType()));
        try {
            return shape.constructor().newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Object takeConstant(Class<?> type) {
        String name = takeText();
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw new IllegalArgumentException(name);
    }

    private byte[] takeBytes() {
        int length = takeInt();
        Objects.checkIndex(length, buffer.remaining() + 1);
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        return bytes;
    }

    private ByteBuffer room(int bytes) {
        if (bytes > MAX_BYTES - buffer.position()) {
            throw new StudentFault(
                    Misbehaviour.Kind.MEMORY, "your code gave a value of over " + (MAX_BYTES >> 20) + " MB");
        }
        if (bytes > buffer.remaining()) {
            buffer = ByteBuffer.allocate(2 * (buffer.position() + bytes)).put(buffer.flip());
        }
        return buffer;
    }
}
