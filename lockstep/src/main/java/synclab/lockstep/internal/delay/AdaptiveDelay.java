package synclab.lockstep.internal.delay;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.core.NumberedQueue;
import synclab.core.Probe;
import synclab.lockstep.LockstepSetup;
import synclab.lockstep.Topology;

/**
 * Keeps the input delay just long enough for the measured round trip: the time from sending an input
 * to hearing it acknowledged.
 *
 * <p>The delay changes by one frame at a time. To lengthen it, the peer gives an extra input, a filler, in one tick. To
 * shorten it, the peer gives no input for a tick. Each input still runs in the frame that its number decides, so the
 * peers need not agree on a delay.
 */
public final class AdaptiveDelay implements InputDelay {
    private static final int MAX_DELAY = 250;
    private static final int SAMPLES = 20;

    private final long microsPerFrameOfDelay;
    private final NumberedQueue<Long> sentMicros = new NumberedQueue<>(2 * MAX_DELAY);
    private final SortedMap<Integer, RoundTrips> byNode = new TreeMap<>();
    private int delay;

    public AdaptiveDelay(LockstepSetup setup) {
        // In a mesh an input makes half the round trip before it is needed; through a relay, all of it.
        this.microsPerFrameOfDelay = setup.tickMicros() * (setup.topology() == Topology.MESH ? 2 : 1);
        this.delay = setup.inputDelay();
    }

    @Override
    public int next(Probe probe) {
        long roundTrip =
                byNode.values().stream().mapToLong(RoundTrips::usualWorst).max().orElse(-1);
        long wanted = Math.min(MAX_DELAY, (roundTrip + microsPerFrameOfDelay - 1) / microsPerFrameOfDelay);
        if (roundTrip >= 0 && wanted != delay) {
            delay += wanted > delay ? 1 : -1;
            probe.delayChanged(delay, roundTrip);
        }
        return delay;
    }

    @Override
    public void inputSent(int frame, long nowMicros) {
        if (sentMicros.isEmpty()) {
            sentMicros.skipThrough(frame - 1);
        }
        sentMicros.push(nowMicros);
    }

    @Override
    public void acknowledged(int node, int frame, long nowMicros) {
        if (sentMicros.holds(frame)) {
            byNode.computeIfAbsent(node, unused -> new RoundTrips()).add(frame, nowMicros - sentMicros.get(frame));
        }
    }

    @Override
    public void forget(int node) {
        byNode.remove(node);
    }

    private static final class RoundTrips {
        private final NumberedQueue<Long> samples = new NumberedQueue<>(SAMPLES);
        private int newestFrame;

        /** A repeated acknowledgement says nothing about the round trip. */
        void add(int frame, long micros) {
            if (frame > newestFrame) {
                newestFrame = frame;
                samples.push(micros);
            }
        }

        /** The second longest round trip, which covers jitter but ignores the one huge sample that ends an outage. */
        long usualWorst() {
            List<Long> sorted = samples.all().items();
            Collections.sort(sorted);
            return sorted.get(Math.max(0, sorted.size() - 2));
        }
    }
}
