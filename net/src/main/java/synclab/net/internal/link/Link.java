package synclab.net.internal.link;

import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;
import synclab.core.Node;
import synclab.net.Fate;
import synclab.net.LinkQuality;
import synclab.net.PacketId;

/**
 * One direction between two nodes. It decides what becomes of each packet, on one {@link Hop} or on two in a row: the
 * sender's uplink and the receiver's downlink.
 *
 * <p>A packet's luck, meaning its random draws, does not come from a shared generator. Each draw is a hash of the seed,
 * the link, the send time, the packet's index at that instant, the hop and the purpose. So changing one link, or the
 * future, leaves every other packet's luck as it was.
 */
public final class Link {
    private static final long REPLAY_AFTER_MICROS = 500_000;
    private static final long[] NO_ARRIVALS = {};

    /** Mixed into a packet's luck, so that its two hops draw different numbers. No purpose of a draw has this value. */
    private static final int SECOND_HOP = -1;

    /** If the two hops do different things to a packet, its fate is the one that comes first here. */
    private static final List<Fate> WORST_FIRST =
            List.of(Fate.QUEUE_FULL, Fate.LOST, Fate.CORRUPTED, Fate.TAMPERED, Fate.REPLAYED, Fate.DELIVERED);

    private record Ends(LinkQuality uplink, LinkQuality downlink, LinkQuality worst) {}

    private final long linkLuck;
    private final boolean fromHub;
    private final Hop first;
    private final Hop second;
    private long lastSendMicros = -1000;
    private int indexAtInstant;
    private int indexInMillisecond;
    private @Nullable Ends ends;

    // These describe the packet that is being sent.
    private long luck;
    private boolean duplicated;
    private @Nullable LinkQuality lastQuality;
    private boolean onSecondHop;

    /** A link of one hop, which shares nothing. */
    public Link(long seed, int from, int to) {
        this(seed, from, to, new LinkQueue(), new LinkQueue());
    }

    Link(long seed, int from, int to, LinkQueue firstQueue, LinkQueue secondQueue) {
        this.linkLuck = Hash.of(seed, from, to);
        this.fromHub = from == Node.SERVER;
        this.first = new Hop(firstQueue);
        this.second = new Hop(secondQueue);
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

    /** The quality of one hop between these two ends. It is worked out again only when an end has changed. */
    @SuppressWarnings("ReferenceEquality") // An end that is merely equal is worked out again, which does no harm.
    public LinkQuality worstOf(LinkQuality uplink, LinkQuality downlink) {
        if (ends == null || ends.uplink() != uplink || ends.downlink() != downlink) {
            ends = new Ends(uplink, downlink, CombinedLinks.worst(uplink, downlink));
        }
        return ends.worst();
    }

    /** Sends the packet over one hop. */
    public Fate fate(int bytes, LinkQuality quality) {
        Fate fate = first.enter(lastSendMicros, lastSendMicros, luck, bytes, quality);
        duplicated = first.duplicates(quality);
        lastQuality = quality;
        onSecondHop = false;
        return fate;
    }

    /** Sends the packet over two hops. One that dies on the first takes up no room on the second. */
    public Fate fate(int bytes, LinkQuality uplink, LinkQuality downlink) {
        Fate up = fate(bytes, uplink);
        if (!arrives(up)) {
            return up;
        }
        Fate down =
                second.enter(lastSendMicros, first.arrivalMicros(uplink), Hash.add(luck, SECOND_HOP), bytes, downlink);
        duplicated |= second.duplicates(downlink);
        lastQuality = downlink;
        onSecondHop = true;
        return WORST_FIRST.indexOf(up) < WORST_FIRST.indexOf(down) ? up : down;
    }

    /**
     * Whether the packet is marked "congestion experienced" in its IP header, as by a router with ECN (RFC 3168): a
     * queue is standing, or has just overflowed.
     */
    public boolean isMarked() {
        return first.isMarked() || (onSecondHop && second.isMarked());
    }

    public Queueing queueing() {
        long up = fromHub ? 0 : first.queuedMicros();
        long down = fromHub ? first.queuedMicros() : onSecondHop ? second.queuedMicros() : 0;
        boolean uploaded = fromHub || !first.foundQueueFull();
        return up == 0 && down == 0 && uploaded ? Queueing.NONE : new Queueing(up, down, uploaded);
    }

    /** When the packet arrives: never, once or twice. A copy is made after the last queue, so it takes up no room. */
    public long[] arrivals(Fate fate) {
        LinkQuality quality = lastQuality;
        if (quality == null || !arrives(fate)) {
            return NO_ARRIVALS;
        }
        Hop last = onSecondHop ? second : first;
        long original = last.arrivalMicros(quality);
        if (fate == Fate.REPLAYED) {
            return new long[] {original, original + REPLAY_AFTER_MICROS};
        }
        if (duplicated) {
            long copy = last.duplicateArrivalMicros(quality);
            return new long[] {Math.min(original, copy), Math.max(original, copy)};
        }
        return new long[] {original};
    }

    public byte[] withBitFlipped(byte[] bytes) {
        byte[] damaged = bytes.clone();
        int bit = first.bitToFlip(8 * bytes.length);
        damaged[bit / 8] ^= (byte) (1 << (bit % 8));
        return damaged;
    }

    private static boolean arrives(Fate fate) {
        return fate != Fate.LOST && fate != Fate.QUEUE_FULL && fate != Fate.DROPPED;
    }
}
