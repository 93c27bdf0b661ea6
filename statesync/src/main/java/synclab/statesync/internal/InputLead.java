package synclab.statesync.internal;

import java.util.Collections;
import java.util.List;
import synclab.core.NumberedQueue;

/**
 * A client's estimate of the server tick in which each of its inputs will be applied: the input's number plus the lead.
 *
 * <p>Each snapshot gives a sample, its tick less the input that it acknowledges. One late or lost packet makes one
 * sample longer, and following it would jerk the whole predicted world forward and back. So the estimate moves only
 * when every recent sample is on the same side of it.
 */
public final class InputLead {
    public static final int SAMPLES = 6;

    private final NumberedQueue<Integer> recent = new NumberedQueue<>(SAMPLES);
    private int lastAck;
    private int ticks;

    /** Returns whether this changed a lead that no acknowledged input had measured yet. */
    public boolean onSnapshot(int tick, int ack) {
        boolean wasMeasured = lastAck > 0;
        int before = ticks;
        if (ack > lastAck) {
            lastAck = ack;
            recent.push(tick - ack);
            List<Integer> samples = recent.all().items();
            ticks = Math.max(Collections.min(samples), Math.min(ticks, Collections.max(samples)));
        } else if (!wasMeasured) {
            // The first input has not been applied yet, so the earliest that it can be is the next tick.
            ticks = tick;
        }
        return !wasMeasured && ticks != before;
    }

    public int ticks() {
        return ticks;
    }

    public int tickOf(int inputNumber) {
        return inputNumber + ticks;
    }
}
