package synclab.exercises.internal.remote;

import java.lang.reflect.Method;
import java.util.List;

/**
 * An object in a child JVM that can be sent many calls at once. Waiting for each answer before sending the next call
 * would make a sequence of 70,000 calls take many seconds.
 */
public interface PipelinedObject {
    /** A method of a lab's interface, and what it is given. */
    @SuppressWarnings("ArrayRecordComponent") // It is only carried, never compared.
    record PlannedCall(Method method, Object[] arguments) {}

    /**
     * Sends as many of these calls as fit in one bundle, and returns how many. The caller must then make exactly those
     * calls on the object, in order. They are not sent again: each only collects its answer.
     */
    int sendAhead(List<PlannedCall> calls);

    /** How often the child has called back into this JVM since the object was made. Each of those is a round trip of its own. */
    int callbacksServed();

    /** Throws away any answers that were not collected, and lets the child forget the object. */
    void release();
}
