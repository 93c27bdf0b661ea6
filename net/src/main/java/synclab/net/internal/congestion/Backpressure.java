package synclab.net.internal.congestion;

import synclab.net.Channel;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.transport.Transport;

/**
 * Keeps an engine from sending faster than its connection does. Each game message replaces the one before it, so
 * queueing them only adds lag. It is better to skip ticks, and send a fresh message once there is room.
 *
 * <p>It holds nothing back until the {@link Throttle} is on, or the transport has had a backlog for some seconds on
 * end. A shorter backlog, such as a stream has after a loss, clears by itself.
 */
public final class Backpressure {
    private static final long STANDING_BACKLOG_MICROS = 6_000_000;

    private final Transport transport;
    private final Throttle throttle;

    private long backlogSinceMicros = Alarm.NEVER;
    private boolean hadStandingBacklog;

    /** Whether the engine has had to skip a tick since its last message. */
    private boolean skipped;

    /** When the last message will have gone out, or {@link Alarm#NEVER} while some of it is still waiting. */
    private long sentByMicros;

    public Backpressure(Transport transport, Throttle throttle) {
        this.transport = transport;
        this.throttle = throttle;
    }

    /** Answers {@code Host.room}. Under the throttle, the room is what the rate can send in {@code messageMicros}. */
    public int room(long nowMicros, long messageMicros) {
        boolean waiting = transport.hasUnsent(Channel.GAME);
        if (!waiting && sentByMicros == Alarm.NEVER) {
            sentByMicros = throttle.nextTurnMicros();
        }
        backlogSinceMicros = waiting ? Math.min(backlogSinceMicros, nowMicros) : Alarm.NEVER;
        hadStandingBacklog |= nowMicros - backlogSinceMicros >= STANDING_BACKLOG_MICROS;
        if (!isEngaged()) {
            return Integer.MAX_VALUE;
        }
        // Waiting for the last message to be all the way out gives the other channels a turn in between.
        if (waiting || nowMicros < sentByMicros) {
            skipped = true;
            return 0;
        }
        if (throttle.isOn()) {
            return Math.max(1, throttle.bytesIn(messageMicros));
        }
        return skipped ? MessagePiece.MAX_BYTES : Integer.MAX_VALUE;
    }

    public boolean isEngaged() {
        return throttle.isOn() || hadStandingBacklog;
    }

    public void onSent() {
        skipped = false;
        sentByMicros = Alarm.NEVER;
    }
}
