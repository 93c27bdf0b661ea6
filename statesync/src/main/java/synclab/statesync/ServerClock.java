package synclab.statesync;

import java.util.OptionalLong;
import synclab.core.internal.LongQueue;

/**
 * A client's estimate of which server moment should be arriving now. It averages over recent snapshots,
 * so it runs evenly through jitter and loss, and follows a change of latency.
 */
final class ServerClock {
    private static final int SAMPLES = 16;

    private final LongQueue offsets = new LongQueue(SAMPLES);
    private long sum;

    void onSnapshot(long serverTime, long localTime) {
        if (offsets.size() == SAMPLES) {
            sum -= offsets.take();
        }
        offsets.push(serverTime - localTime);
        sum += serverTime - localTime;
    }

    /** Empty until a snapshot has arrived. */
    OptionalLong at(long localTime) {
        return offsets.isEmpty() ? OptionalLong.empty() : OptionalLong.of(localTime + sum / offsets.size());
    }
}
