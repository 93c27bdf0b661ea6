package synclab.net.internal.transport.udp;

import java.util.List;
import java.util.function.IntFunction;
import synclab.core.wire.ByteReader;
import synclab.core.wire.MalformedMessage;
import synclab.net.PacketType;
import synclab.net.ReliableReceiver;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.SegmentBatch;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.transport.Transport;

/**
 * One reliable stream that spends bandwidth to save time, after KCP's fast mode. It acknowledges every
 * segment by number, resends early, backs off gently and has no congestion window; see {@link
 * ReliableSender}. Like KCP, it sends only at a flush, every 10 ms.
 *
 * <p>It is still one stream in order, so a loss holds up all that follows, though for less time than in TCP.
 */
public final class KcpTransport implements Transport {
    static final long FLUSH_MICROS = 10_000;

    private final Port port;
    private final ReliableLane lane;
    private long nextFlushMicros;

    public KcpTransport(Port port, IntFunction<ReliableReceiver> newReceiver) {
        this.port = port;
        this.lane = new ReliableLane(port, PacketType.KCP, 0, newReceiver);
    }

    @Override
    public void send(List<MessagePiece> pieces) {
        lane.queue(pieces);
        scheduleFlush();
    }

    @Override
    public void receive(PacketType type, ByteReader body) {
        if (type != PacketType.KCP) {
            throw new MalformedMessage("not for this transport");
        }
        lane.receive(SegmentBatch.read(body));
        scheduleFlush();
    }

    @Override
    public void wake() {
        while (lane.dueMicros() <= port.nowMicros() && port.nextTurnMicros() < port.nowMicros() + FLUSH_MICROS) {
            lane.sendNext();
        }
        nextFlushMicros = port.nowMicros() + FLUSH_MICROS;
        scheduleFlush();
    }

    @Override
    public int backlogBytes(int channel) {
        return lane.backlogBytes();
    }

    @Override
    public boolean hasUnsent(int channel) {
        return lane.hasUnsent();
    }

    @Override
    public void abandonGameMessagesBefore(int message) {
        lane.abandonGameMessagesBefore(message);
    }

    /** Asks to be woken at the first flush that will have something to send. */
    private void scheduleFlush() {
        long due = Math.max(lane.dueMicros(), Math.max(port.nowMicros(), nextFlushMicros));
        due = Math.max(due, port.nextTurnMicros() - FLUSH_MICROS);
        if (due != Alarm.NEVER) {
            port.wakeBy((due + FLUSH_MICROS - 1) / FLUSH_MICROS * FLUSH_MICROS);
        }
    }
}
