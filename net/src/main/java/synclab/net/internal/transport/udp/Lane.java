package synclab.net.internal.transport.udp;

import java.util.List;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.time.Alarm;

/** One channel's end of a UDP connection. It says when it has a packet to send; its owner decides when that goes. */
interface Lane {
    void queue(List<MessagePiece> pieces);

    /** When it next has a packet: in the past if it has one now, or {@link Alarm#NEVER}. */
    long dueMicros();

    /** Sends one packet, which must be due. Returns the size of its body. */
    int sendNext();

    int backlogBytes();

    /** Whether any piece is still waiting to be sent for the first time. */
    boolean hasUnsent();
}
