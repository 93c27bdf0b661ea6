package synclab.net;

import java.nio.ByteBuffer;
import java.util.Optional;
import synclab.net.internal.packet.Packet;

/**
 * One packet as it was sent, and what the link will do with it.
 *
 * @param index see {@link PacketId}
 * @param bytes the UDP payload, as it was sent
 * @param arrivalMicros in order: none if the packet is lost, and more than one if it is copied
 */
@SuppressWarnings("ArrayRecordComponent") // One is made for every packet, and none is changed or compared.
public record Transit(long micros, int from, int to, int index, byte[] bytes, Fate fate, long[] arrivalMicros) {
    /** What IPv4 (20 bytes) and UDP (8) add to every packet. */
    public static final int HEADER_BYTES = 28;

    public int bytesOnWire() {
        return bytes.length + HEADER_BYTES;
    }

    /** The command in the packet's header, or empty if a faulty framing wrote no valid one. */
    public Optional<PacketType> type() {
        return bytes.length < 4
                ? Optional.empty()
                : Packet.typeOf(ByteBuffer.wrap(bytes).getShort(2));
    }
}
