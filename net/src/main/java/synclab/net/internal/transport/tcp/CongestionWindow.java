package synclab.net.internal.transport.tcp;

import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.TcpSegment;

/**
 * How many bytes TCP lets itself have in flight, by NewReno (RFC 5681 and 6582). It doubles each round trip up to a
 * threshold and then grows by one segment each round trip. Any loss is taken to mean a crowded link, and halves it; a
 * timeout cuts it to one segment.
 */
final class CongestionWindow {
    private static final long SEGMENT = MessagePiece.MAX_BYTES;

    private long bytes = 10 * SEGMENT;
    private long threshold = TcpSegment.WINDOW_BYTES;
    private boolean recovering;

    long bytes() {
        return Math.min(bytes, TcpSegment.WINDOW_BYTES);
    }

    /** Whether a fast retransmit is still under way. */
    boolean isRecovering() {
        return recovering;
    }

    /** More bytes are acknowledged. {@code anotherGap} says that a fast retransmit has uncovered a further loss. */
    void onNewAck(long acknowledged, boolean anotherGap) {
        if (anotherGap) {
            bytes = Math.max(SEGMENT, bytes - acknowledged + (acknowledged >= SEGMENT ? SEGMENT : 0));
        } else if (recovering) {
            bytes = threshold;
            recovering = false;
        } else {
            long counted = Math.min(acknowledged, SEGMENT);
            bytes = bytes() + (bytes < threshold ? counted : Math.max(1, counted * SEGMENT / bytes));
        }
    }

    /** A duplicate acknowledgement means that some segment has left the network, which makes room for another. */
    void onDuplicateAck() {
        bytes += recovering ? SEGMENT : 0;
    }

    void onFastRetransmit(long inFlight) {
        threshold = Math.max(inFlight / 2, 2 * SEGMENT);
        bytes = threshold + 3 * SEGMENT;
        recovering = true;
    }

    void onTimeout(long inFlight) {
        threshold = Math.max(inFlight / 2, 2 * SEGMENT);
        bytes = SEGMENT;
        recovering = false;
    }
}
