package synclab.net.internal.transport.udp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.function.Predicate;
import synclab.net.NetEvent;
import synclab.net.ReliableReceiver;
import synclab.net.internal.packet.SegmentBatch;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.transport.RoundTripTimer;
import synclab.net.internal.transport.Transport;

/**
 * The sending half of reliable delivery. Each segment has a timer of its own, and only what is missing is sent again.
 * It differs from TCP's sender in being quick and selfish: it resends as soon as two later segments are acknowledged, a
 * timeout multiplies the next wait by 1.5 rather than by 2, and loss never slows it down.
 *
 * <p>Invariant: the segments in flight span at most the receiver's window.
 */
final class ReliableSender {
    private static final long FIRST_TIMEOUT_MICROS = 200_000;
    private static final long MIN_TIMEOUT_MICROS = 30_000;
    private static final long MAX_BACKOFF_MICROS = 2_000_000;
    private static final int SKIPS_BEFORE_RESEND = 2;

    private static final class PendingSegment {
        final int number;
        byte[] piece;
        int stamp;

        /** How long the last sending waits for its acknowledgement, or 0 if the segment has not been sent. */
        long waitMicros;

        long dueMicros;
        /** How many later segments have been acknowledged since this one was last sent. */
        int skips;

        boolean acknowledged;

        PendingSegment(int number, byte[] piece) {
            this.number = number;
            this.piece = piece;
        }
    }

    private final Transport.Port port;
    private final RoundTripTimer timer =
            new RoundTripTimer(FIRST_TIMEOUT_MICROS, MIN_TIMEOUT_MICROS, KcpTransport.FLUSH_MICROS);
    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private final Deque<PendingSegment> window = new ArrayDeque<>();
    private int waitingBytes;
    private int nextNumber = SerialNumbers.FIRST;

    ReliableSender(Transport.Port port) {
        this.port = port;
    }

    void queue(byte[] piece) {
        waiting.add(piece);
        waitingBytes += piece.length;
        slideWindow();
    }

    /**
     * Gives up on the stale pieces. Those that have no segment number yet are dropped. The others are sent empty,
     * because the receiver waits for every number.
     */
    void abandon(Predicate<byte[]> stale) {
        waiting.removeIf(stale);
        waitingBytes = waiting.stream().mapToInt(piece -> piece.length).sum();
        for (PendingSegment pending : window) {
            if (pending.piece.length > 0 && stale.test(pending.piece)) {
                pending.piece = new byte[0];
            }
        }
    }

    int backlogBytes() {
        return waitingBytes;
    }

    boolean hasUnsent() {
        return !waiting.isEmpty() || (!window.isEmpty() && window.getLast().waitMicros == 0);
    }

    /** The size of the piece that would be sent first now, or 0. */
    int nextDueBytes() {
        for (PendingSegment pending : window) {
            if (isDue(pending)) {
                return pending.piece.length;
            }
        }
        return 0;
    }

    long dueMicros() {
        long due = Alarm.NEVER;
        for (PendingSegment pending : window) {
            due = pending.acknowledged ? due : Math.min(due, pending.dueMicros);
        }
        return due;
    }

    /** The segments to send now, oldest first, for as many as fit. */
    List<SegmentBatch.Segment> takeDue(int roomBytes) {
        List<SegmentBatch.Segment> segments = new ArrayList<>();
        int room = roomBytes;
        for (PendingSegment pending : window) {
            if (isDue(pending)) {
                room -= pending.piece.length + SegmentBatch.Segment.HEADER_BYTES;
                if (room < 0) {
                    break;
                }
                segments.add(send(pending));
            }
        }
        return segments;
    }

    void onAcks(int next, List<SegmentBatch.Ack> acks) {
        for (SegmentBatch.Ack ack : acks) {
            timer.sample(1000L * SerialNumbers.wrap(port.nowMicros() / 1000 - ack.stamp()));
        }
        for (PendingSegment pending : window) {
            if (pending.waitMicros > 0) {
                pending.acknowledged |= SerialNumbers.ahead(pending.number, next) < 0;
                acks.forEach(ack -> applyAck(pending, ack));
            }
        }
        slideWindow();
    }

    private boolean isDue(PendingSegment pending) {
        return !pending.acknowledged && pending.dueMicros <= port.nowMicros();
    }

    private static void applyAck(PendingSegment pending, SegmentBatch.Ack ack) {
        int ahead = SerialNumbers.ahead(ack.number(), pending.number);
        pending.acknowledged |= ahead == 0;
        // An acknowledgement suggests that this segment was lost only if it is for one that was sent no earlier.
        if (ahead > 0
                && SerialNumbers.ahead(ack.stamp(), pending.stamp) >= 0
                && ++pending.skips == SKIPS_BEFORE_RESEND) {
            pending.dueMicros = 0;
        }
    }

    private SegmentBatch.Segment send(PendingSegment pending) {
        boolean early = pending.skips >= SKIPS_BEFORE_RESEND;
        if (pending.waitMicros > 0) {
            port.report(new NetEvent.Resent(port.peer(), early));
        }
        long backedOff = early ? pending.waitMicros : Math.min(pending.waitMicros * 3 / 2, MAX_BACKOFF_MICROS);
        // On a narrow link one large message makes the round trip jump. Resending into that queue would keep it full.
        long timeout = port.hasBeenCongested() ? 2 * timer.timeoutMicros() : timer.timeoutMicros();
        pending.waitMicros = Math.max(backedOff, timeout);
        pending.dueMicros = port.nowMicros() + pending.waitMicros;
        pending.stamp = SerialNumbers.wrap(port.nowMicros() / 1000);
        pending.skips = 0;
        return new SegmentBatch.Segment(pending.number, pending.stamp, pending.piece);
    }

    private void slideWindow() {
        while (!window.isEmpty() && window.element().acknowledged) {
            window.remove();
        }
        while (!waiting.isEmpty() && window.size() < ReliableReceiver.WINDOW) {
            waitingBytes -= waiting.element().length;
            window.add(new PendingSegment(nextNumber, waiting.remove()));
            nextNumber = SerialNumbers.wrap(nextNumber + 1L);
        }
    }
}
