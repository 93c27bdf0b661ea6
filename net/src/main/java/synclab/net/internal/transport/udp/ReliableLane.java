package synclab.net.internal.transport.udp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import synclab.core.wire.ByteReader;
import synclab.net.Channel;
import synclab.net.PacketType;
import synclab.net.ReliableReceiver;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.SegmentBatch;
import synclab.net.internal.transport.HeadOfLineMeter;
import synclab.net.internal.transport.Transport;

/** Joins a {@link ReliableSender} and a {@link ReliableReceiver}, so that data and acknowledgements share packets. */
final class ReliableLane implements Lane, ReliableReceiver.Output {
    /** What a packet holds besides a full piece: its headers, with a little to spare for acknowledgements. */
    private static final int SPARE_BYTES = 100;

    private final Transport.Port port;
    private final PacketType type;
    private final int channel;
    private final ReliableSender sender;
    private final ReliableReceiver receiver;
    private final HeadOfLineMeter blocked;
    private final List<SegmentBatch.Ack> acks = new ArrayList<>();

    /**
     * The first copy of each undelivered segment, by number. A sender that abandons a segment resends it empty, but a
     * {@link ReliableReceiver} may assume that all copies are equal, so it is always given the first.
     */
    private final Map<Integer, byte[]> firstCopies = new TreeMap<>();

    private int arrivingStamp;
    private long delivered;

    ReliableLane(Transport.Port port, PacketType type, int channel, IntFunction<ReliableReceiver> newReceiver) {
        this.port = port;
        this.type = type;
        this.channel = channel;
        this.sender = new ReliableSender(port);
        this.receiver = newReceiver.apply(SerialNumbers.FIRST);
        this.blocked = new HeadOfLineMeter(port);
    }

    @Override
    public void queue(List<MessagePiece> pieces) {
        pieces.forEach(piece -> sender.queue(piece.toBytes()));
    }

    @Override
    public long dueMicros() {
        return acks.isEmpty() ? sender.dueMicros() : 0;
    }

    @Override
    public int sendNext() {
        // A piece that was cut before the link slowed down is over the new limit, but must still be sent.
        int room = Math.max(port.pieceBytes(), sender.nextDueBytes()) + SPARE_BYTES;
        List<SegmentBatch.Segment> segments = sender.takeDue(
                Math.min(room, MessagePiece.MAX_BYTES + SPARE_BYTES) - acks.size() * SegmentBatch.Ack.BYTES);
        byte[] body = new SegmentBatch(channel, nextExpected(), acks, segments).toBytes();
        acks.clear();
        port.emitData(type, body);
        return body.length;
    }

    @Override
    public int backlogBytes() {
        return sender.backlogBytes();
    }

    @Override
    public boolean hasUnsent() {
        return sender.hasUnsent();
    }

    /** Stops resending older game messages. SCTP calls this partial reliability. */
    void abandonGameMessagesBefore(int message) {
        sender.abandon(bytes -> {
            MessagePiece piece = MessagePiece.read(new ByteReader(bytes));
            return piece.channel() == Channel.GAME && piece.message() < message;
        });
    }

    void receive(SegmentBatch batch) {
        sender.onAcks(batch.next(), batch.acks());
        for (SegmentBatch.Segment segment : batch.segments()) {
            int ahead = SerialNumbers.ahead(segment.number(), nextExpected());
            if (ahead > 0 && ahead < ReliableReceiver.WINDOW) {
                blocked.arrivedEarly(delivered + ahead);
            }
            arrivingStamp = segment.stamp();
            boolean awaited = ahead >= 0 && ahead < ReliableReceiver.WINDOW;
            byte[] payload = awaited
                    ? firstCopies.computeIfAbsent(segment.number(), unused -> segment.piece())
                    : segment.piece();
            receiver.onSegment(segment.number(), payload, this);
            blocked.deliveredBefore(delivered);
        }
    }

    /** If too many acknowledgements are waiting, this one is dropped. The sender then resends the segment. */
    @Override
    public void acknowledge(int number) {
        if (acks.size() < 2 * ReliableReceiver.WINDOW) {
            acks.add(new SegmentBatch.Ack(number, arrivingStamp));
        }
    }

    @Override
    public void deliver(byte[] payload) {
        firstCopies.remove(nextExpected());
        delivered++;
        if (payload.length > 0) {
            port.deliver(MessagePiece.read(new ByteReader(payload)));
        }
    }

    private int nextExpected() {
        return SerialNumbers.wrap(SerialNumbers.FIRST + delivered);
    }
}
