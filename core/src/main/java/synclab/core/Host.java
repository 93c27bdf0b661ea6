package synclab.core;

/** A node's only access to the outside: the clock, the network and its probe. */
public interface Host {
    long nowMicros();

    /** Sends bytes that may arrive late, out of order, twice or never. */
    void send(int to, byte[] message);

    /**
     * How large a message to that address should be now, in bytes. There is no limit unless the link is congested. At 0
     * the last message is still going out, and the node should skip this tick: its next message will repeat whatever
     * this one would have said.
     */
    default int room(int to) {
        return Integer.MAX_VALUE;
    }

    Probe probe();
}
