package synclab.net.internal.congestion;

import java.util.stream.IntStream;
import synclab.core.internal.LongQueue;
import synclab.net.internal.time.Alarm;

/**
 * Estimates what a link can carry from what arrives over it. A sender that pauses makes the link look slower than it
 * is, so the estimate is the best of the last few samples, as in TCP's BBR.
 */
final class DeliveryRate {
    private static final long SAMPLE_MICROS = 250_000;
    private static final int SAMPLES = 4;

    private final LongQueue samples = new LongQueue(SAMPLES);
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
        return IntStream.rangeClosed(samples.first(), samples.last())
                .mapToLong(samples::get)
                .max()
                .orElse(0);
    }
}
