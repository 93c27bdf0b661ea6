package synclab.net.internal.transport;

import java.util.List;
import synclab.core.wire.ByteReader;
import synclab.net.NetEvent;
import synclab.net.PacketType;
import synclab.net.internal.packet.MessagePiece;

/** Carries pieces of messages over one connection, reliably or not. It does no I/O. */
public interface Transport {
    /** Takes the pieces of one message. */
    void send(List<MessagePiece> pieces);

    /**
     * Whether a message of one piece on this channel would leave at once, as a packet of its own that is never resent.
     * The connection may then send that packet itself.
     */
    default boolean passesStraightThrough(int channel) {
        return false;
    }

    /** Throws {@link MalformedMessage} if the packet is not one that the other end would send. */
    void receive(PacketType type, ByteReader body);

    /** Sends whatever is due. It is called at the time asked for with {@link Port#wakeBy}, or earlier. */
    void wake();

    /** How many unsent bytes a new message on this channel would have to wait behind. */
    int backlogBytes(int channel);

    /** Whether a new message on this channel would have to wait for something that has not been sent even once. */
    boolean hasUnsent(int channel);

    /**
     * Gives up on delivering the game's messages from before this one, if it can. TCP cannot, because its receiver
     * waits for every byte of the stream.
     */
    default void abandonGameMessagesBefore(int message) {}

    /** What a transport needs from its connection: the clock, and ways to send packets and to deliver pieces. */
    interface Port {
        long nowMicros();

        /** Sends one small control packet, such as an acknowledgement. The transport need not wait for a turn. */
        void emit(PacketType type, byte[] body);

        /** Sends one packet of data. The transport should first wait until {@link #nextTurnMicros}. */
        default void emitData(PacketType type, byte[] body) {
            emit(type, body);
        }

        /** Whether the link has been found congested, so that the connection's throttle is spacing packets out. */
        default boolean isThrottled() {
            return false;
        }

        /** Whether the other end has ever asked this one to slow down. */
        default boolean hasBeenCongested() {
            return false;
        }

        /** When the next packet of data may go: in the past, unless the link is throttled. */
        default long nextTurnMicros() {
            return 0;
        }

        /** The longest wait before a resend. There is no limit until congestion has held the engine back. */
        default long longestBackoffMicros() {
            return Long.MAX_VALUE;
        }

        /** How much data a packet should carry at most. */
        default int pieceBytes() {
            return MessagePiece.MAX_BYTES;
        }

        void deliver(MessagePiece piece);

        void wakeBy(long micros);

        /** The packet type for a single piece on this channel. */
        PacketType typeOf(int channel);

        void report(NetEvent event);

        /** The node at the other end. */
        int peer();
    }
}
