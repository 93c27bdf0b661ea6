package synclab.net.internal.packet;

import java.util.BitSet;

/**
 * Accepts each sequence number once. Packets may come out of order, so it remembers which of the recent
 * numbers it has seen, and refuses any that is older than those.
 */
public final class ReplayWindow {
    static final int SIZE = 1024;

    private final BitSet seen = new BitSet(SIZE);
    private int newest;

    public boolean accept(long sequence) {
        // The subtraction wraps as the 32-bit numbers do, so 0 comes just after the largest.
        int ahead = (int) sequence - newest;
        for (int step = 1; step <= Math.min(ahead, SIZE); step++) {
            seen.clear(slot(newest + step));
        }
        newest += Math.max(0, ahead);
        if (ahead <= -SIZE || seen.get(slot((int) sequence))) {
            return false;
        }
        seen.set(slot((int) sequence));
        return true;
    }

    private static int slot(int sequence) {
        return sequence & (SIZE - 1);
    }
}
