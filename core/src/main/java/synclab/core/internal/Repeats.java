package synclab.core.internal;

import java.util.function.IntFunction;
import synclab.core.Host;
import synclab.core.wire.Codec;
import synclab.core.wire.Message;

/**
 * Fits a message that repeats unacknowledged inputs into the {@linkplain Host#room room} that its link has. Repeats
 * pile up when a link is slow, and would make it slower still. The receiver needs the oldest first, so the newest wait.
 */
public final class Repeats {
    private Repeats() {}

    /**
     * The message with all of its repeats if that fits, and otherwise with as many as do, but at least one.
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
