package synclab.core.wire;

import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.internal.recovery.RecoveryMessage.JoinRequest;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;

/**
 * The messages of recovery in the binary format.
 *
 * <pre>
 * StateRequest | 16 | from | to | since | piece | last resort |
 * StatePiece   | 17 | from | to | frame | piece | pieces | entities with kinds | frames joined in | frames left in |
 * JoinRequest  | 18 | from | to |
 * </pre>
 */
final class RecoveryFormat {
    static final int STATE_REQUEST = 16;
    static final int STATE_PIECE = 17;
    static final int JOIN_REQUEST = 18;

    private RecoveryFormat() {}

    static void write(ByteWriter out, RecoveryMessage message) {
        if (message instanceof StateRequest request) {
            writeHead(out, STATE_REQUEST, message);
            out.varint(request.since()).varint(request.piece()).varint(request.lastResort() ? 1 : 0);
        } else if (message instanceof StatePiece piece) {
            writeHead(out, STATE_PIECE, message);
            out.varint(piece.frame()).varint(piece.piece()).varint(piece.pieces());
            EntityFormat.writeAll(out, piece.things(), true);
            out.list(piece.joinedIn(), ByteWriter::varint).list(piece.leftIn(), ByteWriter::varint);
        } else {
            writeHead(out, JOIN_REQUEST, message);
        }
    }

    static StateRequest readStateRequest(ByteReader in) {
        in.explain("state request");
        return new StateRequest(
                in.varint("from"),
                in.varint("to"),
                in.varint("since"),
                in.varint("piece"),
                in.varint("last_resort") != 0);
    }

    static StatePiece readStatePiece(ByteReader in) {
        in.explain("state piece");
        return new StatePiece(
                in.varint("from"),
                in.varint("to"),
                in.varint("frame"),
                in.varint("piece"),
                in.varint("pieces"),
                EntityFormat.readAll(in, true),
                in.list("joined_in", same -> in.varint("frame")),
                in.list("left_in", same -> in.varint("frame")));
    }

    static JoinRequest readJoinRequest(ByteReader in) {
        in.explain("join request");
        return new JoinRequest(in.varint("from"), in.varint("to"));
    }

    private static void writeHead(ByteWriter out, int type, RecoveryMessage message) {
        out.varint(type).varint(message.from()).varint(message.to());
    }
}
