package synclab.net.internal.link;

import synclab.net.LinkQuality;

/** Makes one link's quality out of two. */
public final class CombinedLinks {
    private CombinedLinks() {}

    /**
     * The link between two players, which takes the worse of each pair of values. The queue comes from the link with
     * less bandwidth.
     */
    public static LinkQuality worst(LinkQuality one, LinkQuality other) {
        LinkQuality narrower = isNarrower(one, other) ? one : other;
        return new LinkQuality(
                Math.max(one.latencyMicros(), other.latencyMicros()),
                Math.max(one.jitterMicros(), other.jitterMicros()),
                Math.max(one.lossBasisPoints(), other.lossBasisPoints()),
                Math.max(one.lossBurst(), other.lossBurst()),
                Math.max(one.duplicateBasisPoints(), other.duplicateBasisPoints()),
                Math.max(one.corruptBasisPoints(), other.corruptBasisPoints()),
                one.reorder() || other.reorder(),
                narrower.bandwidthKbps(),
                narrower.queueMicros(),
                Math.max(one.tamperBasisPoints(), other.tamperBasisPoints()),
                Math.max(one.replayBasisPoints(), other.replayBasisPoints()),
                narrower.deliveries());
    }

    /** Sums up one link and another one after it. Their delays add up, and a packet must survive both. */
    static LinkQuality inSeries(LinkQuality one, LinkQuality next) {
        LinkQuality narrower = isNarrower(one, next) ? one : next;
        return new LinkQuality(
                one.latencyMicros() + next.latencyMicros(),
                one.jitterMicros() + next.jitterMicros(),
                either(one.lossBasisPoints(), next.lossBasisPoints()),
                Math.max(one.lossBurst(), next.lossBurst()),
                either(one.duplicateBasisPoints(), next.duplicateBasisPoints()),
                either(one.corruptBasisPoints(), next.corruptBasisPoints()),
                one.reorder() || next.reorder(),
                narrower.bandwidthKbps(),
                narrower.queueMicros(),
                either(one.tamperBasisPoints(), next.tamperBasisPoints()),
                either(one.replayBasisPoints(), next.replayBasisPoints()),
                narrower.deliveries());
    }

    /** The chance that at least one of two independent things happens, rounded down. */
    private static int either(int basisPoints, int otherBasisPoints) {
        return (10_000 * (basisPoints + otherBasisPoints) - basisPoints * otherBasisPoints) / 10_000;
    }

    private static boolean isNarrower(LinkQuality one, LinkQuality other) {
        if (one.bandwidthKbps() == other.bandwidthKbps()) {
            return one.queueMicros() < other.queueMicros();
        }
        return other.bandwidthKbps() == 0 || (one.bandwidthKbps() != 0 && one.bandwidthKbps() < other.bandwidthKbps());
    }
}
