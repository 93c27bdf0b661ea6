package lab03;

import java.util.ArrayDeque;
import java.util.Deque;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Wrong: returns early from a newer snapshot with the same ack and position as the last without noting its tick,
 * so a late one from between the two is believed (rule 4).
 */
public final class MyPrediction implements Prediction {
    private record Input(int number, Key key) {}

    private final Mover mover;
    private final Deque<Input> pending = new ArrayDeque<>();
    private Point shown;
    private int highestTick;
    private int lastAck;
    private Point lastPosition;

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
        if (ack == lastAck && position.equals(lastPosition)) {
            return shown;
        }
        lastAck = ack;
        lastPosition = position;
        highestTick = tick;
        while (!pending.isEmpty() && pending.peek().number() <= ack) {
            pending.remove();
        }
        shown = position;
        for (Input input : pending) {
            shown = mover.move(shown, input.key());
        }
        return shown;
    }
}
