package synclab.lockstep.internal.exchange;

import synclab.core.Run;

/**
 * Makes a lossy link reliable by repetition: it keeps one value per frame until every receiver has
 * acknowledged it, and every packet carries all that its receiver has not. There is no timer and no
 * request to resend.
 *
 * <p>Cost: about a round trip's worth of values in each packet.
 */
public final class Outbox<T> {
    private static final int NOT_A_RECEIVER = Integer.MAX_VALUE;

    private final AppendOnlyQueue<T> values = new AppendOnlyQueue<>();
    private final int capacity;
    private final int[] acknowledged;

    /** The receivers are numbered from 1 to {@code receivers}. */
    public Outbox(int receivers, int capacity) {
        this.capacity = capacity;
        this.acknowledged = new int[receivers];
    }

    /** A receiver that never acknowledges fills the outbox. The sender then has to wait. */
    public boolean hasRoom() {
        return values.size() < capacity || values.last() - heldByAll() < capacity;
    }

    public void add(T value) {
        values.discardThrough(heldByAll());
        if (!hasRoom()) {
            throw new IllegalStateException("The outbox is full at " + values.size() + " frames");
        }
        values.add(value);
    }

    /** Adds the value with this number. Any that it skips are known to every receiver, or of no use to them. */
    public void addAt(int number, T value) {
        if (number > values.last() + 1) {
            skipThrough(number - 1);
        }
        add(value);
    }

    /** Owes nobody the values up to this number. */
    public void skipThrough(int number) {
        values.skipThrough(number);
        for (int receiver = 1; receiver <= acknowledged.length; receiver++) {
            acknowledge(receiver, number);
        }
    }

    public int last() {
        return values.last();
    }

    /** An old packet may arrive late, so an acknowledgement never moves back. */
    public void acknowledge(int receiver, int frame) {
        acknowledged[receiver - 1] = Math.max(acknowledged[receiver - 1], Math.min(frame, values.last()));
    }

    /** Stops keeping anything for a receiver. */
    public void forget(int receiver) {
        acknowledged[receiver - 1] = NOT_A_RECEIVER;
    }

    /** Whether the receiver has acknowledged this number, or has been forgotten. */
    public boolean hasDelivered(int receiver, int number) {
        return acknowledged[receiver - 1] >= number;
    }

    /** Whether this receiver has yet to acknowledge some value. */
    public boolean owes(int receiver) {
        return acknowledged[receiver - 1] < values.last();
    }

    /** The oldest values that this receiver has not acknowledged, up to {@code limit} of them. */
    public Run<T> owedTo(int receiver, int limit) {
        return values.after(Math.min(acknowledged[receiver - 1], values.last()), limit);
    }

    private int heldByAll() {
        int held = values.last();
        for (int frame : acknowledged) {
            held = Math.min(held, frame);
        }
        return held;
    }
}
