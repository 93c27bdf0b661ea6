package synclab.net.internal.transport;

import java.util.List;
import synclab.core.wire.ByteReader;
import synclab.net.NetEvent;
import synclab.net.PacketType;
import synclab.net.internal.packet.MessagePiece;

/** Carries pieces of messages over one connection, with whatever promises it makes. It does no I/O. */
public interface Transport {
    /** Takes the pieces of one message. */
    void send(List<MessagePiece> pieces);

    /** Throws {@link MalformedMessage} if the packet is not one that the other end would send. */
    void receive(PacketType type, ByteReader body);

    /** A time asked for with {@link Port#wakeBy} has come, or is near. */
    void wake();

    /** How much is waiting for its first turn, ahead of a new message on this channel. */
    int backlogBytes(int channel);

    /** Whether a new message on this channel would have to wait for something that has not been sent even once. */
    boolean hasUnsent(int channel);

    /**
     * Gives up on delivering the game's messages from before this one, if it can. A stream of bytes cannot: they have
     * their places in it.
     */
    default void abandonGameMessagesBefore(int message) {}

    /** All that a transport can reach outside itself. */
    interface Port {
        long nowMicros();

        /** Sends one small packet that is not worth waiting for a turn, such as an acknowledgement. */
        void emit(PacketType type, byte[] body);

        /** Sends one packet of data, which should have waited for {@link #turnMicros}. */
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
        default long turnMicros() {
            return 0;
        }

        /** A limit on backing off before a resend. There is none until the game has been held up. */
        default long longestBackoffMicros() {
            return Long.MAX_VALUE;
        }

        /** How much data a packet should carry at most. */
        default int pieceBytes() {
            return MessagePiece.MAX_BYTES;
        }

        void deliver(MessagePiece piece);

        void wakeBy(long micros);

        /** The command for a piece that travels alone. */
        PacketType typeOf(int channel);

        void report(NetEvent event);

        /** The node at the other end. */
        int peer();
    }
}
