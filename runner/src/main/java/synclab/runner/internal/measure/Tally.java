package synclab.runner.internal.measure;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import synclab.core.Hash;
import synclab.core.internal.BigEndian;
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
        long hash = Hash.add(Hash.add(Hash.add(Hash.add(digest, micros), from), to), payload.length);
        ByteBuffer words = ByteBuffer.wrap(payload);
        for (int at = 0; at <= payload.length - Long.BYTES; at += Long.BYTES) {
            hash = Hash.add(hash, words.getLong(at));
        }
        if (payload.length % Long.BYTES != 0) {
            hash = Hash.add(hash, lastWordOf(payload));
        }
        for (long arrival : arrivals) {
            hash = Hash.add(hash, arrival);
        }
        digest = hash;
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

    /** The last eight bytes as a number, or as many as there are. */
    private static long lastWordOf(byte[] payload) {
        if (payload.length >= Long.BYTES) {
            return BigEndian.u64(payload, payload.length - Long.BYTES);
        }
        long word = 0;
        for (byte next : payload) {
            word = (word << 8) | (next & 0xFF);
        }
        return word;
    }

    @SuppressWarnings("EnumOrdinal") // Several totals change for every packet, and a map showed in the profile.
    private static int indexOf(Metric metric) {
        return metric.ordinal();
    }
}
