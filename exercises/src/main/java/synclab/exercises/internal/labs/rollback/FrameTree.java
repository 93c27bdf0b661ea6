package synclab.exercises.internal.labs.rollback;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import synclab.exercises.api.Key;
import synclab.exercises.api.Rollback;
import synclab.exercises.api.Rollback.Frame;
import synclab.exercises.internal.referee.Mismatch;

/**
 * Records each frame that the student's class runs, with the frame and the keys that it ran from. So the whole history
 * behind any frame can be checked.
 */
final class FrameTree implements Rollback.Stepper {
    static final Frame START = new Frame(0, 0);

    private record Step(Frame before, List<Key> keys) {}

    private final int players;
    /** Every step so far. A frame's {@code state} is the number of the step that made it, counting from 1. */
    private final List<Step> steps = new ArrayList<>();

    /**
     * A wrong use of the stepper. It is thrown after the student's call has returned, because throwing from a callback
     * ends the child JVM.
     */
    private @Nullable Mismatch misuse;

    FrameTree(int players) {
        this.players = players;
    }

    @Override
    public Frame step(Frame before, List<Key> keys) {
        if (keys.size() != players) {
            misuse = new Mismatch(
                    "wrong-keys",
                    players + " keys for the stepper",
                    keys,
                    "Give one key for each player, real or guessed.");
        } else if (!isKnown(before)) {
            misuse = madeUp(before);
        }
        steps.add(new Step(before, keys));
        return new Frame(before.number() + 1, steps.size());
    }

    /** Throws unless the stepper made this frame, and has been used rightly so far. */
    Frame known(Frame frame) {
        if (misuse != null) {
            throw misuse;
        } else if (!isKnown(frame)) {
            throw madeUp(frame);
        }
        return frame;
    }

    private boolean isKnown(Frame frame) {
        return frame.equals(START)
                || (frame.state() > 0
                        && frame.state() <= steps.size()
                        && before(frame).number() + 1 == frame.number());
    }

    private static Mismatch madeUp(Frame frame) {
        return new Mismatch(
                "made-up-frame",
                "the start, or a frame from the stepper",
                frame,
                "Keep the frames that you are given. Do not make your own.");
    }

    int stepsRun() {
        return steps.size();
    }

    Frame before(Frame frame) {
        return steps.get(frame.state() - 1).before();
    }

    List<Key> keysOf(Frame frame) {
        return steps.get(frame.state() - 1).keys();
    }

    /** The frames that led to this one, oldest first, back to but without the first that is {@code familiar}. */
    Deque<Frame> pathTo(Frame frame, Predicate<Frame> familiar) {
        Deque<Frame> path = new ArrayDeque<>();
        for (Frame next = frame; !next.equals(START) && !familiar.test(next); next = before(next)) {
            path.push(next);
        }
        return path;
    }
}
