package synclab.exercises.child;

import java.lang.ref.Cleaner;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import synclab.exercises.internal.childjvm.CapturedOutput;
import synclab.exercises.internal.pipe.ChildServices;
import synclab.exercises.internal.pipe.ProxyMethods;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.exercises.internal.remote.CallLog;
import synclab.exercises.internal.remote.ChildConnection;

/**
 * Runs a student's classes in a child JVM, behind proxies of the API's interfaces. The child only receives arguments
 * and returns results. The checks, the engine and the verdict stay here, out of its reach.
 *
 * <p>This guards against accidents, and is no security sandbox: the child can do all that its user can.
 */
public final class StudentJvm implements AutoCloseable {
    private static final ChildConnection.Limits LIMITS =
            new ChildConnection.Limits(64, Duration.ofSeconds(2), Duration.ofSeconds(10));
    private static final Cleaner CLEANER = Cleaner.create();

    private volatile ChildConnection connection = start();
    private Compiled program = new Compiled(List.of(), List.of());
    private boolean loaded;
    private int objectsMade;
    private Duration allowance = Duration.ofDays(36_500);
    private long spentNanos;
    private @Nullable CallLog lastCalled;
    private String printed = "";

    /** Objects made from now on come from these classes. */
    public synchronized void load(Compiled classes) {
        program = classes;
        loaded = false;
    }

    /** From now on, all calls together may take this long. */
    public synchronized void allow(Duration time) {
        allowance = time;
        spentNanos = 0;
    }

    /** A new object of the class that implements {@code api}. Its methods may throw {@link Misbehaviour}. */
    public synchronized <T> T make(Class<T> api, Object... constructorArguments) {
        RemoteObject handler = new RemoteObject(this, ++objectsMade, api, List.of(constructorArguments));
        return api.cast(Proxy.newProxyInstance(api.getClassLoader(), new Class<?>[] {api}, handler));
    }

    /** The latest calls to the object that was called last. Taking them forgets them. */
    public synchronized List<String> takeCalls() {
        List<String> lines = lastCalled == null ? List.of() : lastCalled.lines();
        lastCalled = null;
        return lines;
    }

    /** The end of what was printed since this was last asked. */
    public synchronized String takePrinted() {
        String text = printed;
        printed = "";
        return text;
    }

    @Override
    public void close() {
        connection.close();
    }

    /** Makes a call to the child, and counts its time against the allowance. */
    synchronized Object timed(CallLog callLog, Supplier<Object> call) {
        lastCalled = callLog;
        if (spentNanos > allowance.toNanos()) {
            throw new Misbehaviour(
                    Misbehaviour.Kind.TIME, "your code has used up this lab's " + allowance.toSeconds() + " s");
        }
        long start = System.nanoTime();
        try {
            return call.get();
        } catch (StudentFault fault) {
            throw new Misbehaviour(fault.kind(), String.valueOf(fault.getMessage()));
        } finally {
            spentNanos += System.nanoTime() - start;
        }
    }

    /** Returns a running child with the program loaded. The child keeps the new object until its proxy is collected. */
    synchronized ChildConnection childFor(RemoteObject object, int number) {
        if (connection.isOver()) {
            connection = start();
            loaded = false;
        }
        ChildConnection child = connection;
        if (!loaded) {
            child.call(
                    0, ProxyMethods.of(ChildServices.class, "load"), new Object[] {program.classesToSend()}, List.of());
            loaded = true;
        }
        CLEANER.register(object, () -> child.drop(number));
        return child;
    }

    private ChildConnection start() {
        return new ChildConnection(LIMITS, text -> printed = CapturedOutput.tailOf(printed + text));
    }
}
