package synclab.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import synclab.core.wire.ByteReader;

/** Joins a {@link ReliableSender} and a {@link ReliableReceiver}, so that data and acknowledgements share packets. */
final class ReliableLane implements Lane, ReliableReceiver.Output {
    /** What a packet holds besides a full piece: its headers, with a little to spare for acknowledgements. */
    private static final int SPARE_BYTES = 100;

    private final Transport.Port port;
    private final PacketType type;
    private final int channel;
    private final ReliableSender sender;
    private final ReliableReceiver receiver;
    private final HeadOfLine blocked;
    private final List<Batch.Ack> acks = new ArrayList<>();

    /** By number, until it is delivered. A later copy may be empty, and a receiver counts on all copies being alike. */
    private final Map<Integer, byte[]> firstCopies = new TreeMap<>();

    private int arrivingStamp;
    private long delivered;

    ReliableLane(Transport.Port port, PacketType type, int channel, NetParts parts) {
        this.port = port;
        this.type = type;
        this.channel = channel;
        this.sender = new ReliableSender(port);
        this.receiver = parts.receiver().apply(Serial.FIRST);
        this.blocked = new HeadOfLine(port);
    }

    @Override
    public void queue(List<Piece> pieces) {
        pieces.forEach(piece -> sender.queue(piece.toBytes()));
    }

    @Override
    public long dueMicros() {
        return acks.isEmpty() ? sender.dueMicros() : 0;
    }

    @Override
    public int sendNext() {
        // A piece that was cut before the link slowed down must still fit, or it would never go.
        int room = Math.max(port.pieceBytes(), sender.nextDueBytes()) + SPARE_BYTES;
        List<Batch.Segment> segments =
                sender.takeDue(Math.min(room, Piece.MAX_BYTES + SPARE_BYTES) - acks.size() * Batch.Ack.BYTES);
        byte[] body = new Batch(channel, nextExpected(), acks, segments).toBytes();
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

    /** Partial reliability, as in SCTP. */
    void abandonGameMessagesBefore(int message) {
        sender.abandon(bytes -> {
            Piece piece = Piece.read(new ByteReader(bytes));
            return piece.channel() == Channel.GAME && piece.message() < message;
        });
    }

    void receive(Batch batch) {
        sender.onAcks(batch.next(), batch.acks());
        for (Batch.Segment segment : batch.segments()) {
            int ahead = Serial.ahead(segment.number(), nextExpected());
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

    /** One that finds no room is as good as lost, and is asked for again. */
    @Override
    public void acknowledge(int number) {
        if (acks.size() < 2 * ReliableReceiver.WINDOW) {
            acks.add(new Batch.Ack(number, arrivingStamp));
        }
    }

    @Override
    public void deliver(byte[] payload) {
        firstCopies.remove(nextExpected());
        delivered++;
        if (payload.length > 0) {
            port.deliver(Piece.read(new ByteReader(payload)));
        }
    }

    private int nextExpected() {
        return Serial.wrap(Serial.FIRST + delivered);
    }
}
