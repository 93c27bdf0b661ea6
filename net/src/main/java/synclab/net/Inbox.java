package synclab.net;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The messages that have reached a machine since its last tick, in the order in which they came. */
final class Inbox {
    /** A node that falls this far behind its network loses messages. */
    private static final int MAX_BYTES = 16 << 20;

    /** Counted for each message besides its bytes, so that empty ones are bounded too. */
    private static final int ENTRY_BYTES = 64;

    // An object for each message would be garbage a tick later, so its three parts have an array each.
    private byte[] @Nullable [] messages = new byte[1][];
    private int[] senders = new int[1];
    private long[] arrivalsMicros = new long[1];

    private int size;
    private int bytes;

    void add(int sender, byte[] message, long nowMicros) {
        if (bytes >= MAX_BYTES) {
            return;
        }
        if (size == messages.length) {
            messages = Arrays.copyOf(messages, 2 * size);
            senders = Arrays.copyOf(senders, 2 * size);
            arrivalsMicros = Arrays.copyOf(arrivalsMicros, 2 * size);
        }
        messages[size] = message;
        senders[size] = sender;
        arrivalsMicros[size] = nowMicros;
        size++;
        bytes += message.length + ENTRY_BYTES;
    }

    int size() {
        return size;
    }

    byte[] message(int index) {
        return requireNonNull(messages[index]);
    }

    int sender(int index) {
        return senders[index];
    }

    long arrivalMicros(int index) {
        return arrivalsMicros[index];
    }

    void clear() {
        Arrays.fill(messages, 0, size, null);
        size = 0;
        bytes = 0;
    }
}
