package synclab.net;

import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import synclab.core.Node;
import synclab.core.Probe;
import synclab.net.internal.assembly.NetworkInternals;
import synclab.net.internal.link.LinkPlan;
import synclab.net.internal.nat.NatSetup;

/** Lets the runner reach what this package does not make public. */
final class NetworkInternalsImpl extends NetworkInternals {

    @Override
    public Network network(VirtualTime time, long seed, LinkPlan plan, Wiretap wiretap) {
        return new Network(time, seed, plan, wiretap);
    }

    @Override
    public void setLinks(Network network, LinkPlan changed) {
        network.setPlan(changed);
    }

    @Override
    public void addNats(Network network, NatSetup setup, Consumer<NetEvent> rendezvousEvents) {
        network.addNats(setup, rendezvousEvents);
    }

    @Override
    public Machine machine(
            Network network,
            Protocol protocol,
            Station station,
            LongUnaryOperator tickStarts,
            Node node,
            Probe probe,
            Consumer<NetEvent> events) {
        return new Machine(network, protocol, station, tickStarts, node, probe, events);
    }

    @Override
    public void standBy(Machine machine, int peer, long session) {
        machine.standBy(peer, session);
    }
}
