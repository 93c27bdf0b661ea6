package synclab.exercises.child;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.exercises.internal.Pipeline;

/**
 * Stands in the parent for one object in a child. The object is made by the first call, so that building a
 * simulation never runs a student's code.
 */
final class RemoteObject implements InvocationHandler, Pipeline {
    private final StudentJvm jvm;
    private final int number;
    private final Class<?> api;
    private final List<Object> constructorArguments;
    private final CallLog transcript;
    private @Nullable ChildConnection home;
    private int callbacksBefore;

    RemoteObject(StudentJvm jvm, int number, Class<?> api, List<Object> constructorArguments) {
        this.jvm = jvm;
        this.number = number;
        this.api = api;
        this.constructorArguments = constructorArguments;
        this.transcript = new CallLog(api, constructorArguments);
    }

    /** The type of the constructor's parameter that takes this: an int, the one interface that it has, or a record. */
    static Class<?> typeOf(Object argument) {
        if (argument instanceof Integer) {
            return int.class;
        }
        Class<?>[] interfaces = argument.getClass().getInterfaces();
        return interfaces.length > 0 ? interfaces[0] : argument.getClass();
    }

    /** Ints and records are copied to the child. Anything else stays in the parent, and the child calls it there. */
    static boolean isCallback(Object argument) {
        return !(argument instanceof Integer || argument instanceof Record);
    }

    @Override
    public Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments) {
        if (method.getDeclaringClass() == Object.class) {
            return ProxyMethods.ofObject(proxy, method, arguments);
        }
        return jvm.timed(transcript, () -> {
            ChildConnection conversation = home == null ? construct() : home;
            transcript.called(method, arguments);
            Object result = conversation.call(number, method, arguments, constructorArguments);
            transcript.returned(result);
            return result;
        });
    }

    @Override
    public int sendAhead(List<Call> calls) {
        return (Integer) jvm.timed(transcript, () -> (home == null ? construct() : home).sendAhead(number, calls));
    }

    @Override
    public int callbacksServed() {
        return home == null ? 0 : home.callbacksServed() - callbacksBefore;
    }

    @Override
    public void release() {
        if (home != null) {
            home.discardOwedAnswers(constructorArguments);
            home.drop(number);
        }
    }

    private ChildConnection construct() {
        PipeFrame request = new PipeFrame(PipeFrame.Kind.NEW)
                .putInt(number)
                .putText(api.getName())
                .putInt(constructorArguments.size());
        for (Object argument : constructorArguments) {
            request.putText(typeOf(argument).getName());
            if (isCallback(argument)) {
                request.putText("");
            } else {
                Class<?> valueClass = argument instanceof Record ? argument.getClass() : int.class;
                request.putText(valueClass.getName()).put(valueClass, argument);
            }
        }
        ChildConnection conversation = jvm.adopt(this, number);
        callbacksBefore = conversation.callbacksServed();
        conversation.ask(request, void.class, constructorArguments);
        home = conversation;
        return conversation;
    }
}
