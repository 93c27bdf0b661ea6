package synclab.runner.internal.measure;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import synclab.core.Hash;
import synclab.runner.scenario.Metric;

/** The running totals of a run, and the digest of everything that happened in it. */
public final class Tally {
    private final long[] totals = new long[Metric.values().length];
    private long digest;
    private boolean news;

    void add(Metric metric, long amount) {
        totals[indexOf(metric)] += amount;
    }

    public void highest(Metric metric, long value) {
        totals[indexOf(metric)] = Math.max(totals[indexOf(metric)], value);
    }

    /** Keeps the lowest value given; until there is one, the metric is 0. */
    void earliest(Metric metric, long value) {
        long known = totals[indexOf(metric)];
        totals[indexOf(metric)] = known == 0 ? value : Math.min(known, value);
    }

    public Map<Metric, Long> metrics() {
        Map<Metric, Long> metrics = new EnumMap<>(Metric.class);
        for (Metric metric : Metric.values()) {
            metrics.put(metric, totals[indexOf(metric)]);
        }
        return metrics;
    }

    void digestReport(long micros, int node, long first, long second) {
        news = true;
        digest = Hash.add(Hash.add(Hash.add(Hash.add(digest, micros), node), first), second);
    }

    void digestPacket(long micros, int from, int to, byte[] payload, long[] arrivals) {
        digest = Hash.add(Hash.add(Hash.add(Hash.add(digest, micros), from), to), payload.length);
        ByteBuffer words = ByteBuffer.wrap(payload);
        while (words.remaining() >= Long.BYTES) {
            digest = Hash.add(digest, words.getLong());
        }
        if (words.hasRemaining()) {
            long last = 0;
            for (int i = Math.max(0, payload.length - Long.BYTES); i < payload.length; i++) {
                last = (last << 8) | (payload[i] & 0xFF);
            }
            digest = Hash.add(digest, last);
        }
        for (long arrival : arrivals) {
            digest = Hash.add(digest, arrival);
        }
    }

    public long digest() {
        return digest;
    }

    /** Whether any node has reported anything since the last call. */
    public boolean takeNews() {
        boolean any = news;
        news = false;
        return any;
    }

    @SuppressWarnings("EnumOrdinal") // Several totals change for every packet, and a map showed in the profile.
    private static int indexOf(Metric metric) {
        return metric.ordinal();
    }
}
