package lab03;

import java.util.ArrayDeque;
import java.util.Deque;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Wrong: skips the replay when a snapshot matches what was first predicted for the newly acknowledged input,
 * although a correction since then has made that prediction stale (rule 3).
 */
public final class MyPrediction implements Prediction {
    private record Input(int number, Key key, Point predicted) {}

    private final Mover mover;
    private final Deque<Input> pending = new ArrayDeque<>();
    private Point shown;
    private int highestTick;

    public MyPrediction(Point start, Mover mover) {
        this.mover = mover;
        this.shown = start;
    }

    @Override
    public Point onInput(int number, Key key) {
        shown = mover.move(shown, key);
        pending.add(new Input(number, key, shown));
        return shown;
    }

    @Override
    public Point onSnapshot(int tick, int ack, Point position) {
        if (tick <= highestTick) {
            return shown;
        }
        highestTick = tick;
        Point predicted = null;
        while (!pending.isEmpty() && pending.peek().number() <= ack) {
            predicted = pending.remove().predicted();
        }
        if (position.equals(predicted)) {
            return shown;
        }
        shown = position;
        for (Input input : pending) {
            shown = mover.move(shown, input.key());
        }
        return shown;
    }
}
