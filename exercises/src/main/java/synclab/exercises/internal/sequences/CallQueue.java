package synclab.exercises.internal.sequences;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.referee.Offence;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.referee.SuspectedMistakes;
import synclab.exercises.internal.remote.PipelinedObject;

/**
 * Records the calls that a sequence would make to the student's class, without making them. {@link #run} then makes
 * them through the referees. Knowing them in advance lets it send them to the child JVM in bundles.
 */
final class CallQueue implements StudentClass {
    /** Bundles start small, so that little is wasted on a class that soon fails. */
    private static final int FIRST_BUNDLE = 64;

    private static final int LARGEST_BUNDLE = 4096;

    /** Making an object, and one call back from the child, take about as long as this many calls in a bundle. */
    private static final int COST_OF_OBJECT = 200;

    private static final int COST_OF_CALLBACK = 15;

    /**
     * How a sequence went.
     *
     * @param stepsBegun the steps up to and including the one that failed
     * @param cost about how long it took, counted in calls so that it is the same on every machine
     */
    record Outcome(Optional<Offence> offence, int stepsBegun, int cost) {}

    private record Target(Object referee, PipelinedObject pipeline) {}

    private record QueuedCall(Target target, PipelinedObject.PlannedCall call, int step) {}

    private final StudentJvm jvm;
    private final SuspectedMistakes suspects;
    private final List<Target> targets = new ArrayList<>();
    private final List<QueuedCall> queued = new ArrayList<>();

    private int step;

    CallQueue(StudentJvm jvm, SuspectedMistakes suspects) {
        this.jvm = jvm;
        this.suspects = suspects;
    }

    @Override
    public <T> T make(Class<T> api, BiFunction<T, SuspectedMistakes, T> referee, Object... constructorArguments) {
        T answer = jvm.make(api, constructorArguments);
        Target target =
                new Target(referee.apply(answer, suspects), (PipelinedObject) Proxy.getInvocationHandler(answer));
        targets.add(target);
        InvocationHandler recorder = (proxy, method, arguments) -> {
            queued.add(new QueuedCall(
                    target,
                    new PipelinedObject.PlannedCall(method, arguments == null ? new Object[0] : arguments),
                    step));
            return placeholderFor(method.getReturnType());
        };
        return api.cast(Proxy.newProxyInstance(api.getClassLoader(), new Class<?>[] {api}, recorder));
    }

    void beginStep() {
        step++;
    }

    Outcome run() {
        int made = 0;
        try {
            while (made < queued.size()) {
                int end = made + queued.get(made).target().pipeline().sendAhead(bundleFrom(made));
                for (; made < end; made++) {
                    invoke(queued.get(made));
                }
            }
            return new Outcome(Optional.empty(), step, costOf(made));
        } catch (RuntimeException e) {
            return new Outcome(Optional.of(Offence.of(e, jvm)), queued.get(made).step(), costOf(made + 1));
        } finally {
            targets.forEach(target -> target.pipeline().release());
            jvm.takeCalls();
            jvm.takePrinted();
        }
    }

    private int costOf(int calls) {
        return calls
                + targets.stream()
                        .mapToInt(target -> COST_OF_OBJECT
                                + COST_OF_CALLBACK * target.pipeline().callbacksServed())
                        .sum();
    }

    /** The next calls that go to one object. */
    private List<PipelinedObject.PlannedCall> bundleFrom(int first) {
        int end = Math.min(queued.size(), first + Math.min(LARGEST_BUNDLE, FIRST_BUNDLE + first));
        List<PipelinedObject.PlannedCall> calls = new ArrayList<>();
        for (int index = first;
                index < end
                        && queued.get(index).target().equals(queued.get(first).target());
                index++) {
            calls.add(queued.get(index).call());
        }
        return calls;
    }

    private static void invoke(QueuedCall next) {
        try {
            next.call().method().invoke(next.target().referee(), next.call().arguments());
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }

    /** A value for a recorded call to return. Drivers ignore it, but a proxy may not return null for a primitive. */
    static @Nullable Object placeholderFor(Class<?> type) {
        if (type == long.class) {
            return 0L;
        }
        return type == boolean.class ? false : null;
    }
}
