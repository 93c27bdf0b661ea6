package synclab.core.internal;

import java.util.function.IntFunction;
import synclab.core.Host;
import synclab.core.wire.Codec;
import synclab.core.wire.Message;

/**
 * Fits a message that repeats unacknowledged inputs into the {@linkplain Host#room room} that its link has. Repeats
 * pile up when a link is slow, and would make it slower still. The receiver needs the oldest inputs first, so the
 * newest are left for a later message.
 */
public final class Repeats {
    private Repeats() {}

    /**
     * Encodes the message with {@code limit} repeats if that fits. Otherwise it takes the largest power of two that
     * fits, and always at least one repeat.
     *
     * @param withAtMost makes the message with up to so many of its oldest repeats
     */
    public static byte[] encodeWithin(int room, Codec codec, int limit, IntFunction<Message> withAtMost) {
        byte[] all = codec.encode(withAtMost.apply(limit));
        if (all.length <= room) {
            return all;
        }
        byte[] fitting = codec.encode(withAtMost.apply(1));
        for (int count = 2; count < limit; count *= 2) {
            byte[] larger = codec.encode(withAtMost.apply(count));
            if (larger.length > room) {
                break;
            }
            fitting = larger;
        }
        return fitting;
    }
}
