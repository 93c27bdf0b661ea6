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
 * The sending half of reliable delivery. Each segment has a timer of its own, and only what is missing is
 * sent again. It differs from TCP's sender in being quick and selfish: it resends as soon as two later
 * segments are acknowledged, a timeout makes the next wait half as long again rather than twice as long,
 * and loss never slows it down.
 *
 * <p>Invariant: the segments in flight span at most the receiver's window.
 */
final class ReliableSender {
    private static final long FIRST_TIMEOUT_MICROS = 200_000;
    private static final long MIN_TIMEOUT_MICROS = 30_000;
    private static final long MAX_BACKOFF_MICROS = 2_000_000;
    private static final int SKIPS_BEFORE_RESEND = 2;

    private static final class Flight {
        final int number;
        byte[] piece;
        int stamp;

        /** 0 until it has been sent. */
        long waitMicros;

        long dueMicros;
        int skips;
        boolean acknowledged;

        Flight(int number, byte[] piece) {
            this.number = number;
            this.piece = piece;
        }
    }

    private final Transport.Port port;
    private final RoundTripTimer timer =
            new RoundTripTimer(FIRST_TIMEOUT_MICROS, MIN_TIMEOUT_MICROS, KcpTransport.FLUSH_MICROS);
    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private final Deque<Flight> window = new ArrayDeque<>();
    private int waitingBytes;
    private int nextNumber = SerialNumbers.FIRST;

    ReliableSender(Transport.Port port) {
        this.port = port;
    }

    void queue(byte[] piece) {
        waiting.add(piece);
        waitingBytes += piece.length;
        slide();
    }

    /** Pieces that have no number yet are dropped. The receiver waits for every number, so the rest are sent empty. */
    void abandon(Predicate<byte[]> stale) {
        waiting.removeIf(stale);
        waitingBytes = waiting.stream().mapToInt(piece -> piece.length).sum();
        for (Flight flight : window) {
            if (flight.piece.length > 0 && stale.test(flight.piece)) {
                flight.piece = new byte[0];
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
        for (Flight flight : window) {
            if (isDue(flight)) {
                return flight.piece.length;
            }
        }
        return 0;
    }

    long dueMicros() {
        long due = Alarm.NEVER;
        for (Flight flight : window) {
            due = flight.acknowledged ? due : Math.min(due, flight.dueMicros);
        }
        return due;
    }

    /** The segments to send now, oldest first, for as many as fit. */
    List<SegmentBatch.Segment> takeDue(int roomBytes) {
        List<SegmentBatch.Segment> segments = new ArrayList<>();
        int room = roomBytes;
        for (Flight flight : window) {
            if (isDue(flight)) {
                room -= flight.piece.length + SegmentBatch.Segment.HEADER_BYTES;
                if (room < 0) {
                    break;
                }
                segments.add(send(flight));
            }
        }
        return segments;
    }

    void onAcks(int next, List<SegmentBatch.Ack> acks) {
        for (SegmentBatch.Ack ack : acks) {
            timer.sample(1000L * SerialNumbers.wrap(port.nowMicros() / 1000 - ack.stamp()));
        }
        for (Flight flight : window) {
            if (flight.waitMicros > 0) {
                flight.acknowledged |= SerialNumbers.ahead(flight.number, next) < 0;
                acks.forEach(ack -> note(flight, ack));
            }
        }
        slide();
    }

    private boolean isDue(Flight flight) {
        return !flight.acknowledged && flight.dueMicros <= port.nowMicros();
    }

    private static void note(Flight flight, SegmentBatch.Ack ack) {
        int ahead = SerialNumbers.ahead(ack.number(), flight.number);
        flight.acknowledged |= ahead == 0;
        // Only a segment that left after this one's last sending says anything about that sending.
        if (ahead > 0 && SerialNumbers.ahead(ack.stamp(), flight.stamp) >= 0 && ++flight.skips == SKIPS_BEFORE_RESEND) {
            flight.dueMicros = 0;
        }
    }

    private SegmentBatch.Segment send(Flight flight) {
        boolean early = flight.skips >= SKIPS_BEFORE_RESEND;
        if (flight.waitMicros > 0) {
            port.report(new NetEvent.Resent(port.peer(), early));
        }
        long backedOff = early ? flight.waitMicros : Math.min(flight.waitMicros * 3 / 2, MAX_BACKOFF_MICROS);
        // On a narrow link one large message makes the round trip jump. Resending into that queue would keep it full.
        long timeout = port.hasBeenCongested() ? 2 * timer.timeoutMicros() : timer.timeoutMicros();
        flight.waitMicros = Math.max(backedOff, timeout);
        flight.dueMicros = port.nowMicros() + flight.waitMicros;
        flight.stamp = SerialNumbers.wrap(port.nowMicros() / 1000);
        flight.skips = 0;
        return new SegmentBatch.Segment(flight.number, flight.stamp, flight.piece);
    }

    private void slide() {
        while (!window.isEmpty() && window.element().acknowledged) {
            window.remove();
        }
        while (!waiting.isEmpty() && window.size() < ReliableReceiver.WINDOW) {
            waitingBytes -= waiting.element().length;
            window.add(new Flight(nextNumber, waiting.remove()));
            nextNumber = SerialNumbers.wrap(nextNumber + 1L);
        }
    }
}
