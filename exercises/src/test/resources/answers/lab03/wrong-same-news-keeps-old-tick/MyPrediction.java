package lab03;

import java.util.ArrayDeque;
import java.util.Deque;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Wrong: a newer snapshot with the same ack and position as the last is skipped without recording its tick, so a
 * late one from between the two is then believed (rule 4).
 */
public final class MyPrediction implements Prediction {
    private record Input(int number, Key key) {}

    private final Mover mover;
    private final Deque<Input> pending = new ArrayDeque<>();
    private Point shown;
    private int lastTick;
    private int lastAck;
    private Point lastPosition;

    public MyPrediction(Point start, Mover mover) {
        this.mover = mover;
        this.shown = start;
    }

    @Override
    public Point onInput(int number, Key key) {
        pending.addLast(new Input(number, key));
        shown = mover.move(shown, key);
        return shown;
    }

    @Override
    public Point onSnapshot(int tick, int ack, Point position) {
        if (tick <= lastTick || (ack == lastAck && position.equals(lastPosition))) {
            return shown;
        }
        lastTick = tick;
        lastAck = ack;
        lastPosition = position;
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
