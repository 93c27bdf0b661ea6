package synclab.net;

import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import synclab.net.internal.connection.SilenceTimers;
import synclab.net.internal.packet.CrcFraming;
import synclab.net.internal.transport.udp.OrderingReceiver;

/**
 * Makes the parts of the network that a lab can replace.
 *
 * @param framing makes one for each machine's datagrams, and one for each TCP-like stream
 * @param receiver makes one for each reliable channel or KCP-like connection, given its first segment's number
 * @param liveness makes one for each machine, given the time between heartbeats in microseconds
 */
public record NetParts(
        Supplier<Framing> framing, IntFunction<ReliableReceiver> receiver, LongFunction<Liveness> liveness) {
    public static final NetParts STANDARD = new NetParts(CrcFraming::new, OrderingReceiver::new, SilenceTimers::new);
}
