package synclab.exercises.internal.labs.capstone;

import java.lang.reflect.RecordComponent;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * One part of a brief. Each is a record of numbers. In the README's template and the answers', its name in lower case
 * switches its lines on, and its components fill in the values.
 */
interface Mechanic {
    default String name() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    default Map<String, Object> numbers() {
        Map<String, Object> numbers = new TreeMap<>();
        try {
            for (RecordComponent component : getClass().getRecordComponents()) {
                numbers.put(component.getName(), component.getAccessor().invoke(this));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return numbers;
    }
}
