package lab03;

import java.util.BitSet;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Right: it logs every input for ever in three bit sets, stores no shown position, and replays from the newest
 * snapshot in every call.
 */
public final class MyPrediction implements Prediction {
    private static final Key[] KEYS = Key.values();

    private final Mover mover;
    private final BitSet[] planes = {new BitSet(), new BitSet(), new BitSet()};
    private Point base;
    private int baseTick;
    private int baseAck;
    private int last;

    public MyPrediction(Point start, Mover mover) {
        this.mover = mover;
        this.base = start;
    }

    @Override
    public Point onInput(int number, Key key) {
        for (int bit = 0; bit < planes.length; bit++) {
            planes[bit].set(number, (key.ordinal() >> bit & 1) == 1);
        }
        last = number;
        return replay();
    }

    @Override
    public Point onSnapshot(int tick, int ack, Point position) {
        if (tick > baseTick) {
            baseTick = tick;
            baseAck = ack;
            base = position;
        }
        return replay();
    }

    private Point replay() {
        Point at = base;
        for (int n = baseAck + 1; n <= last; n++) {
            int ordinal = (planes[0].get(n) ? 1 : 0) + (planes[1].get(n) ? 2 : 0) + (planes[2].get(n) ? 4 : 0);
            at = mover.move(at, KEYS[ordinal]);
        }
        return at;
    }
}
