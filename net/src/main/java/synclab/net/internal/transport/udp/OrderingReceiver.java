package synclab.net.internal.transport.udp;

import org.jspecify.annotations.Nullable;
import synclab.net.ReliableReceiver;

/** Holds early segments until the gap before them is filled. Cost: that wait, which is head-of-line blocking. */
public final class OrderingReceiver implements ReliableReceiver {
    private final byte[] @Nullable [] held = new byte[WINDOW][];
    private int next;

    public OrderingReceiver(int firstNumber) {
        this.next = firstNumber;
    }

    @Override
    public void onSegment(int number, byte[] payload, Output out) {
        int ahead = SerialNumbers.ahead(number, next);
        if (ahead >= WINDOW) {
            return;
        }
        // A repeat is acknowledged again: it was sent because the first acknowledgement was lost.
        out.acknowledge(number);
        if (ahead >= 0) {
            held[number % WINDOW] = payload;
        }
        for (byte[] ready = held[next % WINDOW]; ready != null; ready = held[next % WINDOW]) {
            held[next % WINDOW] = null;
            next = SerialNumbers.wrap(next + 1L);
            out.deliver(ready);
        }
    }
}
