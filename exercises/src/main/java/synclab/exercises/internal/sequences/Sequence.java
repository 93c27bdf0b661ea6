package synclab.exercises.internal.sequences;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Calls to a student's class, as steps that a driver carries out. A step is relative, such as "the next input", and the
 * driver fills in the numbers. So with any of the steps left out, the calls are still ones that the handout allows.
 *
 * @param start makes the driver, which makes the student's object. A driver must not look at what its calls return.
 */
public record Sequence<D>(Function<StudentClass, D> start, List<Consumer<D>> steps) {
    /** An empty sequence, to add steps to. */
    public Sequence(Function<StudentClass, D> start) {
        this(start, new ArrayList<>());
    }

    /** Shrinking plays a step many times, so draw its random numbers before adding it, and never inside it. */
    public void add(Consumer<D> step) {
        steps.add(step);
    }

    public void repeat(int times, Consumer<D> step) {
        steps.addAll(Collections.nCopies(times, step));
    }

    public int length() {
        return steps.size();
    }

    /** Without the steps from {@code from} up to, but not including, {@code to}. */
    Sequence<D> without(int from, int to) {
        List<Consumer<D>> rest = new ArrayList<>(steps);
        rest.subList(from, to).clear();
        return new Sequence<>(start, rest);
    }

    CallQueue.Outcome play(StudentJvm jvm, SuspectedMistakes suspects) {
        CallQueue queue = new CallQueue(jvm, suspects);
        D driver = start.apply(queue);
        for (Consumer<D> step : steps) {
            queue.beginStep();
            step.accept(driver);
        }
        return queue.run();
    }
}
