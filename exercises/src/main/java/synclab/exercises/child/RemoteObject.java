package synclab.exercises.child;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.exercises.internal.pipe.ConstructorArguments;
import synclab.exercises.internal.pipe.PipeFrame;
import synclab.exercises.internal.pipe.ProxyMethods;
import synclab.exercises.internal.remote.CallLog;
import synclab.exercises.internal.remote.ChildConnection;
import synclab.exercises.internal.remote.PipelinedObject;

/**
 * Handles the calls to the proxy of one object in a child JVM. The first call constructs the object, so that building
 * a simulation never runs a student's code.
 */
final class RemoteObject implements InvocationHandler, PipelinedObject {
    private final StudentJvm jvm;
    private final int number;
    private final Class<?> api;
    private final List<Object> constructorArguments;
    private final CallLog callLog;
    private @Nullable ChildConnection connection;
    private int callbacksBefore;

    RemoteObject(StudentJvm jvm, int number, Class<?> api, List<Object> constructorArguments) {
        this.jvm = jvm;
        this.number = number;
        this.api = api;
        this.constructorArguments = constructorArguments;
        this.callLog = new CallLog(api, constructorArguments);
    }

    @Override
    public Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments) {
        if (method.getDeclaringClass() == Object.class) {
            return ProxyMethods.ofObject(proxy, method, arguments);
        }
        return jvm.timed(callLog, () -> {
            ChildConnection child = connect();
            callLog.called(method, arguments);
            Object result = child.call(number, method, arguments, constructorArguments);
            callLog.returned(result);
            return result;
        });
    }

    @Override
    public int sendAhead(List<PlannedCall> calls) {
        return (Integer) jvm.timed(callLog, () -> connect().sendAhead(number, calls));
    }

    @Override
    public int callbacksServed() {
        return connection == null ? 0 : connection.callbacksServed() - callbacksBefore;
    }

    @Override
    public void release() {
        if (connection != null) {
            connection.discardOwedAnswers(constructorArguments);
            connection.drop(number);
        }
    }

    /** Returns the connection to the child that holds the object. The first call constructs the object there. */
    private ChildConnection connect() {
        if (connection != null) {
            return connection;
        }
        PipeFrame request = new PipeFrame(PipeFrame.Kind.NEW)
                .putInt(number)
                .putText(api.getName())
                .putInt(constructorArguments.size());
        for (Object argument : constructorArguments) {
            boolean isCallback = ConstructorArguments.isCallback(argument);
            request.putText(ConstructorArguments.typeOf(argument).getName()).put(boolean.class, isCallback);
            if (!isCallback) {
                Class<?> valueClass = argument instanceof Record ? argument.getClass() : int.class;
                request.putText(valueClass.getName()).put(valueClass, argument);
            }
        }
        ChildConnection child = jvm.childFor(this, number);
        callbacksBefore = child.callbacksServed();
        child.ask(request, void.class, constructorArguments);
        connection = child;
        return child;
    }
}
