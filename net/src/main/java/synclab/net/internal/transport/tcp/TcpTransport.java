package synclab.net.internal.transport.tcp;

import java.util.List;
import synclab.core.wire.ByteReader;
import synclab.core.wire.MalformedMessage;
import synclab.net.Frame;
import synclab.net.Framing;
import synclab.net.PacketType;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.TcpSegment;
import synclab.net.internal.transport.Transport;

/**
 * One reliable stream of bytes. It knows nothing of messages: a read may hold half of one, or three, so
 * each is framed with its length. Nothing is read until all that came before it has been, so one lost
 * packet holds up every channel until it has been sent again. That is head-of-line blocking.
 */
public final class TcpTransport implements Transport {
    private final Port port;
    private final Framing framing;
    private final TcpReceiver receiver;
    private final TcpSender sender;
    private long framesSent;

    public TcpTransport(Port port, Framing framing) {
        this.port = port;
        this.framing = framing;
        this.receiver = new TcpReceiver(port);
        this.sender = new TcpSender(port, receiver::next);
    }

    @Override
    public void send(List<MessagePiece> pieces) {
        for (MessagePiece piece : pieces) {
            framesSent = (framesSent + 1) & 0xFFFF_FFFFL;
            sender.write(framing.encode(new Frame(port.typeOf(piece.channel()).code(), framesSent, piece.toBytes())));
        }
        sender.sendAllowed();
    }

    @Override
    public void receive(PacketType type, ByteReader body) {
        if (type != PacketType.TCP) {
            throw new MalformedMessage("not for this transport");
        }
        TcpSegment segment = TcpSegment.read(body);
        sender.onAck(segment.ack(), segment.bytes().length == 0);
        port.wakeBy(port.nowMicros());
        if (segment.bytes().length > 0) {
            byte[] read = receiver.take(segment);
            // Every segment is answered. After a gap the answers are duplicates, which tell the sender of the loss.
            sender.sendBareAck();
            for (Frame frame : read.length == 0 ? List.<Frame>of() : framing.read(read)) {
                port.deliver(MessagePiece.read(new ByteReader(frame.payload())));
            }
        }
    }

    @Override
    public void wake() {
        sender.sendAllowed();
    }

    @Override
    public int backlogBytes(int channel) {
        return sender.unsentBytes();
    }

    @Override
    public boolean hasUnsent(int channel) {
        return sender.unsentBytes() > 0;
    }
}
