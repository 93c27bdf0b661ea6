package synclab.core;

/** All that a node can reach outside itself. */
public interface Host {
    long nowMicros();

    /** Sends bytes that may arrive late, out of order, twice or never. */
    void send(int to, byte[] message);

    /**
     * How large a message to that address should be now, in bytes. There is no limit unless the link is congested. At 0
     * the last message is still going out, and the node should skip this tick: its next message will say more anyway.
     */
    default int room(int to) {
        return Integer.MAX_VALUE;
    }

    Probe probe();
}
