package lab03;

import java.util.ArrayDeque;
import java.util.Deque;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Wrong: an input that did not move the player, as against a wall, is not remembered, so it is missing from a
 * replay in which it would move (rule 3).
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
        Point moved = mover.move(shown, key);
        if (!moved.equals(shown)) {
            pending.addLast(new Input(number, key));
        }
        shown = moved;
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
