package synclab.net.internal.packet;

import static synclab.core.wire.ByteWriter.varintBytes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;
import synclab.core.wire.MalformedMessage;
import synclab.net.Channel;

/**
 * A message, or as much of a large one as fits in a packet.
 *
 * <pre>
 * | channel u8 | message number | piece index | piece count | bytes |     (the three numbers are varints)
 * </pre>
 */
@SuppressWarnings("ArrayRecordComponent") // One is made for every packet, and none is changed or compared.
public record MessagePiece(int channel, int message, int index, int count, byte[] bytes) {
    /** With every header added, this still fits the 1,500 bytes that most paths carry whole. */
    public static final int MAX_BYTES = 1200;

    public static final int MAX_COUNT = 2048;

    static List<MessagePiece> split(int channel, int number, byte[] message) {
        return split(channel, number, message, MAX_BYTES);
    }

    /** Cuts a message into pieces of the wanted size, or larger ones if there would be too many. */
    public static List<MessagePiece> split(int channel, int number, byte[] message, int wantedBytes) {
        int size = Math.max(wantedBytes, (message.length + MAX_COUNT - 1) / MAX_COUNT);
        if (message.length <= size) {
            return List.of(new MessagePiece(channel, number, 0, 1, message));
        }
        int count = (message.length + size - 1) / size;
        List<MessagePiece> pieces = new ArrayList<>(count);
        for (int index = 0; index < count; index++) {
            int end = Math.min(message.length, (index + 1) * size);
            pieces.add(new MessagePiece(channel, number, index, count, Arrays.copyOfRange(message, index * size, end)));
        }
        return pieces;
    }

    public static MessagePiece read(ByteReader in) {
        MessagePiece piece = new MessagePiece(
                checkedChannel(in.u8("channel")),
                in.varint("message_number"),
                in.varint("piece_index"),
                in.varint("piece_count"),
                in.bytes("message", in.remaining()));
        if (piece.index >= piece.count || piece.count > MAX_COUNT || piece.bytes.length > MAX_BYTES) {
            throw new MalformedMessage("no such piece");
        }
        return piece;
    }

    static int checkedChannel(int number) {
        if (number >= Channel.COUNT) {
            throw new MalformedMessage("no such channel");
        }
        return number;
    }

    /** How many bytes it takes, with its header. */
    public int size() {
        return 1 + varintBytes(message) + varintBytes(index) + varintBytes(count) + bytes.length;
    }

    public byte[] toBytes() {
        return writeTo(new ByteWriter(size())).toBytes();
    }

    ByteWriter writeTo(ByteWriter out) {
        return out.u8(channel).varint(message).varint(index).varint(count).bytes(bytes);
    }
}
