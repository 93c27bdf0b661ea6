package synclab.net.internal.congestion;

import java.util.OptionalLong;
import synclab.net.internal.packet.MessagePiece;

/**
 * The receiving half of congestion control: it decides when to ask the other end to slow down, and measures the rate
 * at which packets are getting through. {@link Throttle} is the sending half.
 *
 * <p>There are two signs of trouble. One is that packets keep bearing the mark of a router whose queue is standing or
 * overflowing (ECN). The other is that pieces of messages keep arriving, but never all the pieces of one.
 * Loss, delay and silence are not signs: a link can have all three with room to spare, and sending less would not help.
 */
public final class CongestionDetector {
    /** Once a link has been congested, the sender is probing for its rate, and needs to hear of an overshoot soon. */
    private static final Evidence RELAPSE = new Evidence(250_000, 3);

    private static final Evidence BROKEN_MESSAGES = new Evidence(2_000_000, 8);

    /** A full queue only thins out datagrams, so a burst is given time to pass. */
    private static final Evidence QUEUE_OF_DATAGRAMS = new Evidence(6_000_000, 2);

    /** A reliable stream has to deliver all that it is given meanwhile, however stale, so it cannot wait as long. */
    private static final Evidence QUEUE_OF_A_STREAM = new Evidence(1_000_000, 2);

    /** A short queue empties between its overflows, so it takes a spell with no mark to show that all is well. */
    private static final Evidence ALL_CLEAR = new Evidence(1_000_000, 6);

    /** How long a sign must have lasted, and how often it must have been seen. */
    private record Evidence(long micros, int sightings) {}

    private final Sign standingQueue;
    private final Sign noMarks = new Sign(ALL_CLEAR);
    private final Sign brokenMessages = new Sign(BROKEN_MESSAGES);
    private final DeliveryRate arriving = new DeliveryRate();

    public CongestionDetector(boolean reliable) {
        this.standingQueue = new Sign(reliable ? QUEUE_OF_A_STREAM : QUEUE_OF_DATAGRAMS);
    }

    public void onPacket(long nowMicros, int bytes, boolean marked) {
        arriving.onPacket(nowMicros, bytes);
        if (marked) {
            standingQueue.see(nowMicros);
            noMarks.clear();
        } else {
            noMarks.see(nowMicros);
        }
        if (noMarks.isProven()) {
            standingQueue.clear();
        }
    }

    /** A piece of a game message has arrived, and may have made the message {@code whole}. */
    public void onPiece(long nowMicros, MessagePiece piece, boolean whole) {
        if (whole) {
            brokenMessages.clear();
        } else if (piece.index() == 0) {
            brokenMessages.see(nowMicros);
        }
    }

    /** If the other end should now be asked to slow down: the bits a second that have been arriving. */
    public OptionalLong takeComplaint() {
        if (!standingQueue.isProven() && !brokenMessages.isProven()) {
            return OptionalLong.empty();
        }
        standingQueue.expectRelapse();
        brokenMessages.expectRelapse();
        return OptionalLong.of(arriving.bitsPerSecond());
    }

    /** One sign, for as long as it has lasted without a break. */
    private static final class Sign {
        private Evidence needed;
        private int sightings;
        private long sinceMicros;
        private long lastSeenMicros;

        Sign(Evidence needed) {
            this.needed = needed;
        }

        void see(long nowMicros) {
            lastSeenMicros = nowMicros;
            if (sightings++ == 0) {
                sinceMicros = nowMicros;
            }
        }

        void clear() {
            sightings = 0;
        }

        void expectRelapse() {
            needed = RELAPSE;
            clear();
        }

        boolean isProven() {
            return sightings >= needed.sightings() && lastSeenMicros - sinceMicros >= needed.micros();
        }
    }
}
