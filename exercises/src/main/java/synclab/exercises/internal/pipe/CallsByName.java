package synclab.exercises.internal.pipe;

import java.util.List;

/**
 * One object of a student's class that implements none of SyncLab's interfaces, as in an instructor's own lab. A
 * signature is a name and its parameters' simple class names, such as {@code send(int, List)}. A constructor's name is
 * {@link #CONSTRUCTOR}.
 */
public interface CallsByName {
    String CONSTRUCTOR = "new";

    /** Makes the object, from the class called {@code className}, or else the one that has most of {@code methods}. */
    void construct(String className, List<String> methods, String signature, List<PlainValue> arguments);

    PlainValue call(String signature, List<PlainValue> arguments);
}
