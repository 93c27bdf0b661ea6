package synclab.net;

import java.util.List;

/** One channel's end of a UDP connection. It says when it has a packet to send; its owner decides when that goes. */
interface Lane {
    void queue(List<Piece> pieces);

    /** When it next has a packet: in the past if it has one now, or {@link Alarm#NEVER}. */
    long dueMicros();

    /** Sends one packet, which must be due. Gives the size of its body. */
    int sendNext();

    int backlogBytes();

    /** Whether any piece is still waiting to be sent for the first time. */
    boolean hasUnsent();
}
