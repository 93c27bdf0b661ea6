package synclab.net.internal.transport.tcp;

import java.util.function.LongSupplier;
import synclab.net.NetEvent;
import synclab.net.PacketType;
import synclab.net.internal.packet.TcpSegment;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.transport.RoundTripTimer;
import synclab.net.internal.transport.Transport;

/**
 * Sends a stream until all of it is acknowledged. An acknowledgement only names the first missing byte,
 * so a loss shows in one of two ways: three repeats of the same acknowledgement (fast retransmit), or a
 * timeout. Either takes more than a round trip, however fast the link is, and a game sends so few
 * packets that three repeats are slow to come.
 *
 * <p>Invariant: acknowledged <= next <= highest <= the end of what was written.
 */
final class TcpSender {
    private static final int REPEATS_BEFORE_RESEND = 3;

    private final Transport.Port port;
    private final LongSupplier ownAck;
    private final SendBuffer stream = new SendBuffer(TcpSegment.FIRST_OFFSET);
    private final RoundTripTimer timer = RoundTripTimer.ofTcp();
    private final CongestionWindow window = new CongestionWindow();
    private long next = TcpSegment.FIRST_OFFSET;
    private long highest = next;
    private long timeoutAtMicros = Alarm.NEVER;
    private int repeats;

    /** All that was in flight at the last loss ends here. Until that is acknowledged, it counts as one loss. */
    private long recoveredAt;

    /** Where the latest resend ends. */
    private long resentEnd;

    /** One segment at a time is timed: the one that ends here, or none if this is 0. */
    private long timedEnd;

    private long timedSinceMicros;

    TcpSender(Transport.Port port, LongSupplier ownAck) {
        this.port = port;
        this.ownAck = ownAck;
    }

    void write(byte[] bytes) {
        stream.write(bytes);
    }

    int unsentBytes() {
        return (int) (stream.end() - highest);
    }

    /** Sends all that the timer, the congestion window and the throttle allow. */
    void pump() {
        if (port.nowMicros() >= timeoutAtMicros) {
            onTimeout();
        }
        while (next < stream.end() && next + sizeAt(next) - stream.start() <= window.bytes()) {
            if (port.turnMicros() > port.nowMicros()) {
                port.wakeBy(port.turnMicros());
                break;
            }
            next += send(next, false);
        }
        port.wakeBy(timeoutAtMicros);
    }

    void sendBareAck() {
        port.emit(PacketType.TCP, new TcpSegment(next, ownAck.getAsLong(), new byte[0]).toBytes());
    }

    /** Only a {@code bare} acknowledgement counts as a repeat: one that rides on data was not caused by a gap. */
    void onAck(long wrappedAck, boolean bare) {
        long ack = TcpSegment.unwrap(wrappedAck, stream.start());
        if (ack > stream.start() && ack <= highest) {
            onProgress(ack);
        } else if (ack == stream.start() && bare && ack < highest) {
            window.onRepeat();
            if (++repeats == REPEATS_BEFORE_RESEND && ack >= recoveredAt) {
                window.onFastRetransmit(highest - ack);
                recoveredAt = highest;
                // As in Linux and BSD, the resend gets a whole timeout, and not what is left of the original's.
                timeoutAtMicros = Alarm.NEVER;
                send(ack, true);
            }
        }
    }

    private void onProgress(long ack) {
        if (timedEnd != 0 && ack >= timedEnd) {
            timer.sample(port.nowMicros() - timedSinceMicros);
            timedEnd = 0;
        }
        boolean anotherGap = window.isRecovering() && ack < recoveredAt;
        window.onProgress(ack - stream.start(), anotherGap);
        stream.discardBefore(ack);
        next = Math.max(next, ack);
        repeats = 0;
        timeoutAtMicros = ack == highest ? Alarm.NEVER : nextTimeoutMicros();
        // A resend spans many small segments. If they were only late, each of their acknowledgements would ask for
        // another, each of those would cause repeats, and the repeats would start it all again.
        if (anotherGap && ack >= resentEnd) {
            send(ack, true);
        }
    }

    /** With no word of what did arrive, it starts again from the first missing byte. */
    private void onTimeout() {
        window.onTimeout(highest - stream.start());
        timer.backOff();
        recoveredAt = highest;
        next = stream.start();
        timeoutAtMicros = Alarm.NEVER;
    }

    private int send(long offset, boolean early) {
        int size = sizeAt(offset);
        if (offset < highest) {
            // Karn's rule: nobody can tell which sending an acknowledgement answers, so it gives no sample.
            timedEnd = 0;
            resentEnd = offset + size;
            port.report(new NetEvent.Resent(port.peer(), early));
        } else if (timedEnd == 0) {
            timedEnd = offset + size;
            timedSinceMicros = port.nowMicros();
        }
        highest = Math.max(highest, offset + size);
        if (timeoutAtMicros == Alarm.NEVER) {
            timeoutAtMicros = nextTimeoutMicros();
        }
        port.emitData(PacketType.TCP, new TcpSegment(offset, ownAck.getAsLong(), stream.copy(offset, size)).toBytes());
        return size;
    }

    private long nextTimeoutMicros() {
        return port.nowMicros() + Math.min(timer.timeoutMicros(), port.longestBackoffMicros());
    }

    /** A resend takes as many of the small segments that followed it as fit, but nothing new. */
    private int sizeAt(long offset) {
        return (int) Math.min(port.pieceBytes(), (offset < highest ? highest : stream.end()) - offset);
    }
}
