package synclab.net.internal.link;

import synclab.core.Hash;
import synclab.net.Fate;
import synclab.net.LinkQuality;
import synclab.net.PacketId;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.time.RateLimit;

/**
 * One direction between two nodes. It decides what becomes of each packet.
 *
 * <p>A packet's luck, meaning its random draws, does not come from a shared generator. Each draw is a hash of the seed,
 * the link, the send time, the packet's index at that instant and the purpose. So changing one link, or the future,
 * leaves every other packet's fate as it was.
 */
public final class Link {
    private static final int CERTAIN = 10_000;
    private static final long REPLAY_AFTER_MICROS = 500_000;

    /**
     * As in CoDel, a queue counts as standing, and not as a passing burst, once every packet has had to wait in it for
     * this long.
     */
    private static final long STANDING_QUEUE_MICROS = 100_000;

    private static final long[] NO_ARRIVALS = {};

    // What a draw is for. Each purpose has luck of its own, so adding loss never alters a delay.
    private static final int LOSS = 1;
    private static final int DELAY = 2;
    private static final int DUPLICATE = 3;
    private static final int DUPLICATE_DELAY = 4;
    private static final int CORRUPT = 5;
    private static final int CORRUPT_BIT = 6;
    private static final int TAMPER = 7;
    private static final int REPLAY = 8;

    private final long linkLuck;
    private final RateLimit queue = new RateLimit();
    private long lastSendMicros = -1000;
    private int indexAtInstant;
    private int indexInMillisecond;
    private long luck;
    private boolean lostLast;
    private long waitingSinceMicros = Alarm.NEVER;
    private boolean droppedLast;
    private boolean marked;
    private long latestArrivalMicros;

    public Link(long seed, int from, int to) {
        this.linkLuck = Hash.of(seed, from, to);
    }

    /**
     * Starts on the next packet: the other methods then decide about that one. Returns its index, as in
     * {@link PacketId}.
     */
    public int beginPacket(long nowMicros) {
        indexAtInstant = nowMicros == lastSendMicros ? indexAtInstant + 1 : 0;
        indexInMillisecond = nowMicros / 1000 == lastSendMicros / 1000 ? indexInMillisecond + 1 : 0;
        lastSendMicros = nowMicros;
        luck = Hash.add(Hash.add(linkLuck, nowMicros), indexAtInstant);
        return indexInMillisecond;
    }

    public Fate fate(int bytes, LinkQuality quality) {
        long waitMicros = quality.bandwidthKbps() > 0 ? queue.freeMicros() - lastSendMicros : 0;
        waitingSinceMicros = waitMicros > 0 ? Math.min(waitingSinceMicros, lastSendMicros) : Alarm.NEVER;
        marked = droppedLast || lastSendMicros - waitingSinceMicros >= STANDING_QUEUE_MICROS;
        droppedLast = waitMicros > quality.queueMicros();
        if (droppedLast) {
            return Fate.QUEUE_FULL;
        }
        queue.spend(lastSendMicros, bytes, quality.bandwidthKbps());
        lostLast = isLost(quality.lossBasisPoints(), quality.lossBurst());
        if (lostLast) {
            return Fate.LOST;
        } else if (happens(CORRUPT, quality.corruptBasisPoints())) {
            return Fate.CORRUPTED;
        } else if (happens(TAMPER, quality.tamperBasisPoints())) {
            return Fate.TAMPERED;
        }
        return happens(REPLAY, quality.replayBasisPoints()) ? Fate.REPLAYED : Fate.DELIVERED;
    }

    /**
     * Whether the packet is marked "congestion experienced" in its IP header, as by a router with ECN (RFC 3168): the
     * queue is standing, or the packet before this one found it full.
     */
    public boolean isMarked() {
        return marked;
    }

    /** When the packet arrives: never, once or twice. */
    public long[] arrivals(Fate fate, LinkQuality quality) {
        if (fate == Fate.LOST || fate == Fate.QUEUE_FULL || fate == Fate.DROPPED) {
            return NO_ARRIVALS;
        }
        long first = arrival(quality, DELAY);
        if (fate == Fate.REPLAYED) {
            return new long[] {first, first + REPLAY_AFTER_MICROS};
        }
        if (happens(DUPLICATE, quality.duplicateBasisPoints())) {
            long second = arrival(quality, DUPLICATE_DELAY);
            return new long[] {Math.min(first, second), Math.max(first, second)};
        }
        return new long[] {first};
    }

    public byte[] withBitFlipped(byte[] bytes) {
        byte[] damaged = bytes.clone();
        int bit = draw(CORRUPT_BIT, 8 * bytes.length);
        damaged[bit / 8] ^= (byte) (1 << (bit % 8));
        return damaged;
    }

    /**
     * Gilbert's model: a burst ends with chance 1 / burst, and one starts just often enough to keep the share of
     * packets lost. If loss is so heavy that independent losses already make runs that long, they are left independent.
     */
    private boolean isLost(int basisPoints, int burst) {
        int delivered = CERTAIN - basisPoints;
        if (basisPoints == 0 || delivered * burst <= CERTAIN || burst == 1) {
            return happens(LOSS, basisPoints);
        }
        return lostLast ? draw(LOSS, burst) != 0 : draw(LOSS, delivered * burst) < basisPoints;
    }

    private long arrival(LinkQuality quality, int purpose) {
        int jitter = quality.jitterMicros() == 0
                ? 0
                : draw(purpose, 2 * quality.jitterMicros() + 1) - quality.jitterMicros();
        long arrival = queue.freeMicros() + Math.max(0, quality.latencyMicros() + jitter);
        latestArrivalMicros = Math.max(latestArrivalMicros, arrival);
        return quality.reorder() ? arrival : latestArrivalMicros;
    }

    private boolean happens(int purpose, int basisPoints) {
        return basisPoints > 0 && draw(purpose, CERTAIN) < basisPoints;
    }

    private int draw(int purpose, int bound) {
        return Hash.pick(Hash.add(luck, purpose), bound);
    }
}
