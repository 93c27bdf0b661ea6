package synclab.net.internal.time;

import java.util.ArrayDeque;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The events that are still to come in virtual time, and the clock that jumps from one to the next.
 *
 * <p>Events run in order of time, then phase, then the order they were scheduled in. That order is
 * total, so a run repeats exactly.
 */
public final class EventQueue {
    /** The order of events that share an instant. */
    public enum Phase {
        ARRIVAL,
        TICK,
        /**
         * Timers run after the ticks. A link's random draws go by the order of packets within an instant, so a resend
         * or a heartbeat that went first would change the fate of the tick's own packet.
         */
        TIMER,
        /** A packet with no delay lands after the ticks, or whoever ticked last would have an advantage. */
        INSTANT_ARRIVAL
    }

    /**
     * Events that share an instant and a phase, and were scheduled one after another. A tick of a large mesh
     * sends thousands of packets that arrive together, and this way they take one place in the queue.
     */
    private static final class EventGroup implements Comparable<EventGroup> {
        final Queue<Runnable> actions = new ArrayDeque<>(2);
        long micros;
        int phase;
        long sequence;

        @Override
        public int compareTo(EventGroup other) {
            if (micros != other.micros) {
                return Long.compare(micros, other.micros);
            }
            return phase != other.phase ? Integer.compare(phase, other.phase) : Long.compare(sequence, other.sequence);
        }
    }

    private final PriorityQueue<EventGroup> events = new PriorityQueue<>();
    /** By phase: the group that was begun last, which the next event may be able to join. */
    private final @Nullable EventGroup[] newest = new EventGroup[Phase.values().length];

    /** Groups that have run. Every tick needs several, so they are used again. */
    private final Queue<EventGroup> spare = new ArrayDeque<>();

    private long nowMicros;
    private long sequence;

    public long nowMicros() {
        return nowMicros;
    }

    /** When the next event is due, or {@link Long#MAX_VALUE} if none is. */
    public long nextMicros() {
        EventGroup next = events.peek();
        return next == null ? Long.MAX_VALUE : next.micros;
    }

    /** Runs everything due up to and including this moment, and leaves the clock there. */
    public void advanceTo(long micros) {
        for (EventGroup group = events.peek(); group != null && group.micros <= micros; group = events.peek()) {
            Runnable action = group.actions.remove();
            if (group.actions.isEmpty()) {
                spare.add(events.remove());
            }
            nowMicros = group.micros;
            action.run();
        }
        nowMicros = Math.max(nowMicros, micros);
    }

    @SuppressWarnings("EnumOrdinal") // Phases are declared in the order in which they run.
    public void schedule(long micros, Phase phase, Runnable action) {
        if (micros < nowMicros) {
            throw new IllegalArgumentException("Cannot schedule in the past: " + micros + " < " + nowMicros);
        }
        int rank = phase.ordinal();
        EventGroup group = newest[rank];
        if (group == null || group.micros != micros || group.phase != rank || group.actions.isEmpty()) {
            group = spare.isEmpty() ? new EventGroup() : spare.remove();
            group.micros = micros;
            group.phase = rank;
            group.sequence = sequence++;
            newest[rank] = group;
            events.add(group);
        }
        group.actions.add(action);
    }
}
