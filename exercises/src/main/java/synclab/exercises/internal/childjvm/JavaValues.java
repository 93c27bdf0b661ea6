package synclab.exercises.internal.childjvm;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.internal.pipe.PlainValue;
import synclab.exercises.internal.pipe.StudentFault;

/** Turns plain values into the objects that a student's method takes, and its results back again. */
final class JavaValues {
    private JavaValues() {}

    static Object[] of(List<PlainValue> values, Type[] types) throws ReflectiveOperationException {
        if (values.size() != types.length) {
            throw wrongShape("a record has " + types.length + " fields, and the starter's has " + values.size());
        }
        Object[] objects = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            objects[index] = of(values.get(index), types[index]);
        }
        return objects;
    }

    static PlainValue plain(@Nullable Object value, int depth) throws ReflectiveOperationException {
        if (value == null) {
            throw new StudentFault(Misbehaviour.Kind.NULL, "your code gave null in place of a value");
        } else if (value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            return PlainValue.ofNumber(((Number) value).longValue());
        } else if (value instanceof Boolean truth) {
            return PlainValue.ofBoolean(truth);
        } else if (value instanceof String text) {
            return PlainValue.ofText(text);
        } else if (depth == PlainValue.DEEPEST) {
            throw wrongShape("your code gave a value that is nested over " + PlainValue.DEEPEST + " deep");
        }
        List<PlainValue> items = new ArrayList<>();
        if (value instanceof List<?> list) {
            for (Object item : list) {
                items.add(plain(item, depth + 1));
            }
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(plain(Array.get(value, index), depth + 1));
            }
        } else if (value instanceof Record) {
            List<String> names = new ArrayList<>();
            for (RecordComponent field : value.getClass().getRecordComponents()) {
                Method accessor = field.getAccessor();
                accessor.setAccessible(true);
                names.add(field.getName());
                items.add(plain(accessor.invoke(value), depth + 1));
            }
            return PlainValue.ofRecord(names, items);
        } else {
            throw wrongShape(
                    "your code gave a value of type " + value.getClass().getSimpleName());
        }
        return PlainValue.ofList(items);
    }

    static StudentFault wrongShape(String what) {
        return new StudentFault(Misbehaviour.Kind.WRONG_SHAPE, what);
    }

    private static Object of(PlainValue value, Type type) throws ReflectiveOperationException {
        Type erased = type instanceof ParameterizedType generic ? generic.getRawType() : type;
        Class<?> raw = erased instanceof Class<?> plain
                ? MethodType.methodType(plain).wrap().returnType()
                : Object.class;
        Object object = switch (value.kind()) {
            case NUMBER -> numberOf(value.number(), raw);
            case BOOLEAN -> value.number() != 0;
            case TEXT -> value.text();
            case LIST -> raw.isArray() ? arrayOf(value.items(), raw.getComponentType()) : listOf(value.items(), type);
            case RECORD -> raw.isRecord() ? recordOf(value.items(), raw) : value;
            case NOTHING -> value;
        };
        if (!raw.isInstance(object)) {
            throw wrongShape("your code takes " + type.getTypeName() + " where the starter takes another type");
        }
        return object;
    }

    private static Object numberOf(long number, Class<?> type) {
        if (type == Byte.class) {
            return (byte) number;
        } else if (type == Short.class) {
            return (short) number;
        } else if (type == Integer.class) {
            return (int) number;
        }
        return number;
    }

    private static Object arrayOf(List<PlainValue> items, Class<?> itemType) throws ReflectiveOperationException {
        Object array = Array.newInstance(itemType, items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, of(items.get(index), itemType));
        }
        return array;
    }

    private static List<Object> listOf(List<PlainValue> items, Type type) throws ReflectiveOperationException {
        Type itemType = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
        List<Object> list = new ArrayList<>();
        for (PlainValue item : items) {
            list.add(of(item, itemType));
        }
        return list;
    }

    private static Object recordOf(List<PlainValue> fields, Class<?> type) throws ReflectiveOperationException {
        List<RecordComponent> components = List.of(type.getRecordComponents());
        Constructor<?> constructor = type.getDeclaredConstructor(
                components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
        constructor.setAccessible(true);
        return constructor.newInstance(of(
                fields, components.stream().map(RecordComponent::getGenericType).toArray(Type[]::new)));
    }
}
