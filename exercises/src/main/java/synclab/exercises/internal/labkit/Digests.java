package synclab.exercises.internal.labkit;

import java.nio.ByteBuffer;
import org.apache.commons.codec.digest.DigestUtils;

/** Turns texts into seeds. */
public final class Digests {
    private Digests() {}

    /** A number of 63 bits, from which the texts cannot be worked back. */
    public static long numberOf(String first, String second) {
        return ByteBuffer.wrap(DigestUtils.sha256(first.length() + ":" + first + second))
                        .getLong()
                >>> 1;
    }
}
