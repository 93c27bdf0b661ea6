package synclab.net.internal.transport.tcp;

import java.util.function.LongSupplier;
import synclab.net.NetEvent;
import synclab.net.PacketType;
import synclab.net.internal.packet.TcpSegment;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.transport.RoundTripTimer;
import synclab.net.internal.transport.Transport;

/**
 * Sends a stream until all of it is acknowledged. An acknowledgement only names the first missing byte, so a loss shows
 * in one of two ways: three duplicates of the same acknowledgement (fast retransmit), or a timeout. Either takes more
 * than a round trip, however fast the link is, and a game sends so few packets that three duplicates are slow to come.
 *
 * <p>Invariant: acknowledged <= next <= highest <= the end of what was written.
 */
final class TcpSender {
    private static final int DUPLICATES_BEFORE_RESEND = 3;

    private final Transport.Port port;
    private final LongSupplier ownAck;
    private final SendBuffer stream = new SendBuffer(TcpSegment.FIRST_OFFSET);
    private final RoundTripTimer timer = RoundTripTimer.ofTcp();
    private final CongestionWindow window = new CongestionWindow();
    /** The next byte to send. A timeout moves it back. */
    private long next = TcpSegment.FIRST_OFFSET;
    /** The end of everything that has been sent at least once. */
    private long highest = next;

    private long timeoutAtMicros = Alarm.NEVER;
    private int duplicateAcks;

    /** The end of what was in flight at the last loss. Further losses before this offset count as the same one. */
    private long recoveryEnd;

    /** Where the latest resend ends. */
    private long resentEnd;

    /** The end of the one segment whose round trip is being timed, or 0 if there is none. */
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
    void sendAllowed() {
        if (port.nowMicros() >= timeoutAtMicros) {
            onTimeout();
        }
        while (next < stream.end() && next + sizeAt(next) - stream.start() <= window.bytes()) {
            if (port.nextTurnMicros() > port.nowMicros()) {
                port.wakeBy(port.nextTurnMicros());
                break;
            }
            next += send(next, false);
        }
        port.wakeBy(timeoutAtMicros);
    }

    void sendBareAck() {
        port.emit(PacketType.TCP, new TcpSegment(next, ownAck.getAsLong(), new byte[0]).toBytes());
    }

    /**
     * Only a {@code bare} acknowledgement, with no data, counts as a duplicate. One that comes with data was not caused
     * by a gap.
     */
    void onAck(long wrappedAck, boolean bare) {
        long ack = TcpSegment.unwrap(wrappedAck, stream.start());
        if (ack > stream.start() && ack <= highest) {
            onNewAck(ack);
        } else if (ack == stream.start() && bare && ack < highest) {
            window.onDuplicateAck();
            if (++duplicateAcks == DUPLICATES_BEFORE_RESEND && ack >= recoveryEnd) {
                window.onFastRetransmit(highest - ack);
                recoveryEnd = highest;
                // As in Linux and BSD, the resend gets a whole timeout, and not what is left of the original's.
                timeoutAtMicros = Alarm.NEVER;
                send(ack, true);
            }
        }
    }

    private void onNewAck(long ack) {
        if (timedEnd != 0 && ack >= timedEnd) {
            timer.sample(port.nowMicros() - timedSinceMicros);
            timedEnd = 0;
        }
        boolean anotherGap = window.isRecovering() && ack < recoveryEnd;
        window.onNewAck(ack - stream.start(), anotherGap);
        stream.discardBefore(ack);
        next = Math.max(next, ack);
        duplicateAcks = 0;
        timeoutAtMicros = ack == highest ? Alarm.NEVER : nextTimeoutMicros();
        // One resend covers many small segments. If those were only late, resending on each of their acknowledgements
        // would cause more duplicate acknowledgements, and so more resends, without end.
        if (anotherGap && ack >= resentEnd) {
            send(ack, true);
        }
    }

    /** A timeout says nothing about what did arrive, so sending starts again from the first missing byte. */
    private void onTimeout() {
        window.onTimeout(highest - stream.start());
        timer.backOff();
        recoveryEnd = highest;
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

    /**
     * The size of the segment to send from this offset. A resend may merge earlier small segments, but adds no new
     * bytes.
     */
    private int sizeAt(long offset) {
        return (int) Math.min(port.pieceBytes(), (offset < highest ? highest : stream.end()) - offset);
    }
}
