package synclab.net.internal.congestion;

import java.util.Collections;
import synclab.core.NumberedQueue;
import synclab.net.internal.time.Alarm;

/**
 * Estimates what a link can carry from what arrives over it. A sender that pauses makes the link look slower than it
 * is, so the estimate is the best of the last few samples, as in TCP's BBR.
 */
final class DeliveryRate {
    private static final long SAMPLE_MICROS = 250_000;
    private static final int SAMPLES = 4;

    private final NumberedQueue<Long> samples = new NumberedQueue<>(SAMPLES);
    private long sinceMicros = Alarm.NEVER;
    private long bytes;

    void onPacket(long nowMicros, int packetBytes) {
        if (sinceMicros == Alarm.NEVER) {
            sinceMicros = nowMicros;
            return;
        }
        bytes += packetBytes;
        if (nowMicros - sinceMicros >= SAMPLE_MICROS) {
            samples.push(8_000_000 * bytes / (nowMicros - sinceMicros));
            sinceMicros = nowMicros;
            bytes = 0;
        }
    }

    /** 0 until packets have been arriving for a quarter of a second. */
    long bitsPerSecond() {
        return samples.isEmpty() ? 0 : Collections.max(samples.all().items());
    }
}
