package synclab.net;

/**
 * Tells one machine when to send each peer a heartbeat, and when a peer has gone. UDP cannot tell it that: a dead peer
 * and a quiet one look the same.
 *
 * <p>A peer's timers start at the first packet heard from it. Before that, and after {@link #forget}, it
 * is owed no heartbeat and is not dead. The answers depend on the time alone, not on how often they are
 * asked for. Times are in microseconds. A peer is any address from -1 to 64.
 */
public interface Liveness {
    /** Any packet counts, not just a heartbeat. */
    void heard(int peer, long nowMicros);

    /**
     * Whether a whole interval has passed since the last heartbeat to this peer, or since it was first heard.
     * If so, the machine sends one now.
     */
    boolean takeHeartbeatTurn(int peer, long nowMicros);

    /** Whether the peer has been silent for this long or longer. Asking changes nothing. */
    boolean isDead(int peer, long nowMicros, long timeoutMicros);

    /** The connection has ended. If the peer comes back, it starts afresh. */
    void forget(int peer);
}
