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
 * Stands in for the student while a sequence is written down. Its objects only note their calls. {@link #run} then
 * makes those calls for real, through the referees, and sends them to the child JVM in bundles.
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

    private record Entry(Target target, PipelinedObject.PlannedCall call, int step) {}

    private final StudentJvm jvm;
    private final SuspectedMistakes suspects;
    private final List<Target> targets = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();

    private int step;

    CallQueue(StudentJvm jvm, SuspectedMistakes suspects) {
        this.jvm = jvm;
        this.suspects = suspects;
    }

    @Override
    public <T> T make(Class<T> api, BiFunction<T, SuspectedMistakes, T> referee, Object... constructorArguments) {
        T own = jvm.make(api, constructorArguments);
        Target target = new Target(referee.apply(own, suspects), (PipelinedObject) Proxy.getInvocationHandler(own));
        targets.add(target);
        InvocationHandler noter = (proxy, method, arguments) -> {
            entries.add(new Entry(
                    target,
                    new PipelinedObject.PlannedCall(method, arguments == null ? new Object[0] : arguments),
                    step));
            return placeholderFor(method.getReturnType());
        };
        return api.cast(Proxy.newProxyInstance(api.getClassLoader(), new Class<?>[] {api}, noter));
    }

    void beginStep() {
        step++;
    }

    Outcome run() {
        int made = 0;
        try {
            while (made < entries.size()) {
                int end = made + entries.get(made).target().pipeline().sendAhead(bundleFrom(made));
                for (; made < end; made++) {
                    invoke(entries.get(made));
                }
            }
            return new Outcome(Optional.empty(), step, costOf(made));
        } catch (RuntimeException e) {
            return new Outcome(
                    Optional.of(Offence.of(e, jvm)), entries.get(made).step(), costOf(made + 1));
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
        int end = Math.min(entries.size(), first + Math.min(LARGEST_BUNDLE, FIRST_BUNDLE + first));
        List<PipelinedObject.PlannedCall> calls = new ArrayList<>();
        for (int index = first;
                index < end
                        && entries.get(index).target().equals(entries.get(first).target());
                index++) {
            calls.add(entries.get(index).call());
        }
        return calls;
    }

    private static void invoke(Entry entry) {
        try {
            entry.call().method().invoke(entry.target().referee(), entry.call().arguments());
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }

    /** A proxy may not return null for a primitive. */
    static @Nullable Object placeholderFor(Class<?> type) {
        if (type == long.class) {
            return 0L;
        }
        return type == boolean.class ? false : null;
    }
}
