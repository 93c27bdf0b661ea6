package lab03;

import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Wrong: throws away a pending input that goes nowhere during a replay, although a later snapshot may move the
 * player off the wall that blocked it (rule 3).
 */
public final class MyPrediction implements Prediction {
    private record Input(int number, Key key) {}

    private final Mover mover;
    private final Deque<Input> pending = new LinkedList<>();
    private Point shown;
    private int highestTick;

    public MyPrediction(Point start, Mover mover) {
        this.mover = mover;
        this.shown = start;
    }

    @Override
    public Point onInput(int number, Key key) {
        shown = mover.move(shown, key);
        pending.add(new Input(number, key));
        return shown;
    }

    @Override
    public Point onSnapshot(int tick, int ack, Point position) {
        if (tick <= highestTick) {
            return shown;
        }
        highestTick = tick;
        while (!pending.isEmpty() && pending.peek().number() <= ack) {
            pending.remove();
        }
        shown = position;
        for (Iterator<Input> inputs = pending.iterator(); inputs.hasNext(); ) {
            Point to = mover.move(shown, inputs.next().key());
            if (to.equals(shown)) {
                inputs.remove();
            }
            shown = to;
        }
        return shown;
    }
}
