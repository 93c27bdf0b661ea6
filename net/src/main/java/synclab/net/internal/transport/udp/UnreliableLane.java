package synclab.net.internal.transport.udp;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import synclab.net.NetEvent;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.transport.Transport;

/** Sends each piece once. Under a cap, a message that has waited too long makes way for fresher ones. */
final class UnreliableLane implements Lane {
    private static final long STALE_MICROS = 250_000;

    private record QueuedMessage(long sinceMicros, List<MessagePiece> pieces) {}

    private final Transport.Port port;
    private final Queue<QueuedMessage> waiting = new ArrayDeque<>();

    /** The rest of the message that is going out. Half a message is useless, so this is never dropped. */
    private Iterator<MessagePiece> restOfMessage = Collections.emptyIterator();

    UnreliableLane(Transport.Port port) {
        this.port = port;
    }

    @Override
    public void queue(List<MessagePiece> pieces) {
        while (!waiting.isEmpty() && port.nowMicros() - waiting.element().sinceMicros() > STALE_MICROS) {
            port.report(new NetEvent.Overflowed(
                    port.peer(), waiting.remove().pieces().get(0).channel()));
        }
        waiting.add(new QueuedMessage(port.nowMicros(), pieces));
    }

    @Override
    public long dueMicros() {
        return hasUnsent() ? 0 : Alarm.NEVER;
    }

    @Override
    public boolean hasUnsent() {
        return restOfMessage.hasNext() || !waiting.isEmpty();
    }

    @Override
    public int sendNext() {
        if (!restOfMessage.hasNext()) {
            restOfMessage = waiting.remove().pieces().iterator();
        }
        MessagePiece piece = restOfMessage.next();
        byte[] body = piece.toBytes();
        port.emitData(port.typeOf(piece.channel()), body);
        return body.length;
    }

    /** Always 0: this queue drops its stale messages, so it never has to refuse a new one. */
    @Override
    public int backlogBytes() {
        return 0;
    }
}
