package synclab.net.internal.packet;

import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.core.wire.ByteWriter;

/**
 * Puts one channel's messages together again. A message is lost if any of its pieces is, so large
 * unreliable messages are lost far more often than packets are.
 *
 * <p>Invariant: it holds only pieces that have really arrived, and a bounded number of them. The oldest
 * unfinished message is given up first.
 */
public final class Reassembler {
    private static final int MAX_UNFINISHED = 64;

    private final boolean newestOnly;
    private final NavigableMap<Integer, SortedMap<Integer, MessagePiece>> unfinished = new TreeMap<>();
    private int piecesHeld;
    private int newest;

    /** With {@code newestOnly}, a message is dropped unless it is newer than all before it. */
    public Reassembler(boolean newestOnly) {
        this.newestOnly = newestOnly;
    }

    /** Stores a piece, and returns the whole message if this piece completes it. */
    public Optional<byte[]> add(MessagePiece piece) {
        if (newestOnly && piece.message() <= newest) {
            return Optional.empty();
        }
        Optional<byte[]> message = piece.count() == 1 ? Optional.of(piece.bytes()) : join(piece);
        newest = message.isPresent() ? piece.message() : newest;
        return message;
    }

    private Optional<byte[]> join(MessagePiece piece) {
        SortedMap<Integer, MessagePiece> pieces =
                unfinished.computeIfAbsent(piece.message(), unused -> new TreeMap<>());
        piecesHeld += pieces.put(piece.index(), piece) == null ? 1 : 0;
        if (pieces.size() == piece.count()) {
            forget(piece.message());
            ByteWriter whole = new ByteWriter();
            pieces.values().forEach(part -> whole.bytes(part.bytes()));
            return Optional.of(whole.toBytes());
        }
        while (unfinished.size() > MAX_UNFINISHED || piecesHeld > MessagePiece.MAX_COUNT) {
            forget(unfinished.firstKey());
        }
        return Optional.empty();
    }

    private void forget(int message) {
        piecesHeld -= Objects.requireNonNull(unfinished.remove(message)).size();
    }
}
