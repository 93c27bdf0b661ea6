package synclab.net.internal.assembly;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import synclab.core.Node;
import synclab.core.Probe;
import synclab.net.Machine;
import synclab.net.NetEvent;
import synclab.net.Network;
import synclab.net.Protocol;
import synclab.net.Station;
import synclab.net.VirtualTime;
import synclab.net.Wiretap;
import synclab.net.internal.link.LinkPlan;
import synclab.net.internal.nat.NatSetup;

/**
 * The parts of {@link Network} and {@link Machine} that are promised to nobody. Their package implements this class,
 * and {@link VirtualTime}, which every network needs first, installs that implementation as it is loaded.
 */
public abstract class NetworkInternals {
    private static @Nullable NetworkInternals installed;

    public static void install(NetworkInternals implementation) {
        installed = implementation;
    }

    public static NetworkInternals get() {
        return requireNonNull(installed, "Make the VirtualTime first");
    }

    public abstract Network network(VirtualTime time, long seed, LinkPlan plan, Wiretap wiretap);

    /** Replaces every uplink and downlink. A packet that is on its way keeps the fate that it was sent with. */
    public abstract void setLinks(Network network, LinkPlan changed);

    /** Puts players behind NATs. Call it before making any machine. */
    public abstract void addNats(Network network, NatSetup setup, Consumer<NetEvent> rendezvousEvents);

    /** A machine whose ticks start when {@code tickStarts} says, as those of 60 Hz must. */
    public abstract Machine machine(
            Network network,
            Protocol protocol,
            Station station,
            LongUnaryOperator tickStarts,
            Node node,
            Probe probe,
            Consumer<NetEvent> events);

    /** Prepares a connection that is made, by a handshake, only if the machine's node ever uses it. */
    public abstract void standBy(Machine machine, int peer, long session);
}
