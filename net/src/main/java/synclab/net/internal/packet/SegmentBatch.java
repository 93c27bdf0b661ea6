package synclab.net.internal.packet;

import java.util.List;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;

/**
 * One packet of a reliable channel, or of the KCP-like transport.
 *
 * <pre>
 * | channel u8 | next u16 | count | (number u16, stamp u16)... | count | (number u16, stamp u16, length, piece)... |
 * </pre>
 *
 * @param next the sender of this packet has received every segment before this number
 */
public record SegmentBatch(int channel, int next, List<Ack> acks, List<Segment> segments) {
    /**
     * A special channel number. On a congested link, game messages of several pieces are sent reliably under this
     * number, although the game's own channel is unreliable.
     */
    public static final int LARGE_GAME_MESSAGES = 255;

    /** An acknowledgement. It repeats the segment's stamp, so even a resent segment gives a true round trip. */
    public record Ack(int number, int stamp) {
        public static final int BYTES = 4;
    }

    /** One numbered piece. Its stamp is the sender's clock in milliseconds, cut to 16 bits. */
    @SuppressWarnings("ArrayRecordComponent") // None is changed or compared.
    public record Segment(int number, int stamp, byte[] piece) {
        public static final int HEADER_BYTES = 6;
    }

    public static SegmentBatch read(ByteReader in) {
        SegmentBatch batch = new SegmentBatch(
                readChannel(in),
                in.u16("next_expected"),
                in.list("acks", same -> new Ack(in.u16("ack"), in.u16("ack_stamp"))),
                in.list(
                        "segments",
                        same -> new Segment(
                                in.u16("segment"), in.u16("stamp"), in.bytes("piece", in.count("piece_length")))));
        in.expectEnd();
        return batch;
    }

    private static int readChannel(ByteReader in) {
        int number = in.u8("channel");
        return number == LARGE_GAME_MESSAGES ? number : MessagePiece.checkedChannel(number);
    }

    public byte[] toBytes() {
        return new ByteWriter()
                .u8(channel)
                .u16(next)
                .list(acks, (out, ack) -> out.u16(ack.number()).u16(ack.stamp()))
                .list(
                        segments,
                        (out, segment) -> out.u16(segment.number())
                                .u16(segment.stamp())
                                .varint(segment.piece().length)
                                .bytes(segment.piece()))
                .toBytes();
    }
}
