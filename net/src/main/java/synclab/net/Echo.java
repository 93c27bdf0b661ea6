package synclab.net;

import synclab.core.Node;

/**
 * Measures a transport with no game in the way: one node sends 8 bytes each tick, and another returns
 * them. Both handle a message the moment it arrives.
 *
 * <pre>
 * | number u32 | the sender's clock in microseconds, u32 |
 * </pre>
 */
public sealed interface Echo extends Node permits EchoSender, EchoReflector {
    /** Is told of each message that comes back. */
    @FunctionalInterface
    interface Listener {
        void returned(int number, long roundTripMicros);
    }

    /** The sender never stops sending, because a transport learns of a loss from the packets that follow it. */
    static Node sender(Listener listener) {
        return new EchoSender(listener);
    }

    static Node reflector() {
        return new EchoReflector();
    }
}
