package lab03;

import java.util.ArrayDeque;
import java.util.Deque;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Wrong: the queue is trimmed as soon as it reaches 2,000 inputs, so with exactly 2,000 unacknowledged the oldest
 * is not replayed (rule 3).
 */
public final class MyPrediction implements Prediction {
    private record Input(int number, Key key) {}

    private final Mover mover;
    private final Deque<Input> pending = new ArrayDeque<>();
    private Point shown;
    private int lastTick;

    public MyPrediction(Point start, Mover mover) {
        this.mover = mover;
        this.shown = start;
    }

    @Override
    public Point onInput(int number, Key key) {
        pending.addLast(new Input(number, key));
        if (pending.size() >= 2000) {
            pending.removeFirst();
        }
        shown = mover.move(shown, key);
        return shown;
    }

    @Override
    public Point onSnapshot(int tick, int ack, Point position) {
        if (tick <= lastTick) {
            return shown;
        }
        lastTick = tick;
        while (!pending.isEmpty() && pending.peekFirst().number() <= ack) {
            pending.removeFirst();
        }
        shown = position;
        for (Input input : pending) {
            shown = mover.move(shown, input.key());
        }
        return shown;
    }
}
