package synclab.net;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import synclab.core.Schedule;
import synclab.core.wire.Codec;
import synclab.net.internal.connection.Endpoint;
import synclab.net.internal.link.Link;
import synclab.net.internal.link.LinkPlan;
import synclab.net.internal.link.LinkTable;
import synclab.net.internal.link.QueueTap;
import synclab.net.internal.link.Slots;
import synclab.net.internal.link.Tamperer;
import synclab.net.internal.nat.Datagram;
import synclab.net.internal.nat.NatLayer;
import synclab.net.internal.nat.NatSetup;
import synclab.net.internal.packet.PublicAddress;
import synclab.net.internal.time.EventQueue;
import synclab.net.internal.time.EventQueue.Phase;

/** Addresses, and the links between them. It carries datagrams, which may arrive late, twice, damaged or never. */
public final class Network {
    /** What is at an address: a {@link Machine}, or a socket that leads to one. */
    @FunctionalInterface
    public interface Receiver {
        /** Says whether the datagram was accepted. */
        boolean receive(int from, byte[] datagram);

        /** The same, for a datagram that a queue on the way has marked as congested. */
        default boolean receiveMarked(int from, byte[] datagram) {
            return receive(from, datagram);
        }
    }

    private final EventQueue time;
    private LinkPlan plan;
    private final Wiretap wiretap;
    private final @Nullable Receiver[] receivers;
    private final LinkTable links;
    private final Set<PacketId> drops = new TreeSet<>(Comparator.comparingLong(PacketId::millis)
            .thenComparingInt(PacketId::from)
            .thenComparingInt(PacketId::to)
            .thenComparingInt(PacketId::index));
    private final Queue<Delivery> spareDeliveries = new ArrayDeque<>();
    private @Nullable Tamperer tamperer;

    /** Null if nobody is behind a NAT. Datagrams then go straight between the machines and the links. */
    private @Nullable NatLayer nats;

    /**
     * {@code playerLinks} holds the quality of each player's own line over time. A server or a relay has a perfect one.
     */
    public Network(VirtualTime time, long seed, List<Schedule<LinkQuality>> playerLinks, Wiretap wiretap) {
        this(time, seed, new LinkPlan(LinkModel.PAIR, playerLinks, playerLinks), wiretap);
    }

    Network(VirtualTime time, long seed, LinkPlan plan, Wiretap wiretap) {
        this.time = time.events();
        this.plan = plan;
        this.wiretap = wiretap;
        int addresses = plan.uplinks().size() + 1;
        this.receivers = new Receiver[addresses];
        this.links = new LinkTable(seed, plan.model(), addresses);
    }

    /** Replaces the quality of each player's line, both ways. */
    public void setLinks(List<Schedule<LinkQuality>> links) {
        setPlan(new LinkPlan(plan.model(), links, links));
    }

    /** Replaces every uplink and downlink. A packet that is on its way keeps the fate that it was sent with. */
    void setPlan(LinkPlan changed) {
        if (changed.uplinks().size() != plan.uplinks().size()) {
            throw new IllegalArgumentException("Give " + plan.uplinks().size() + " links, one for each player");
        } else if (changed.model() != plan.model()) {
            throw new IllegalArgumentException("A network keeps the link model that it began with. Start a new run");
        }
        plan = changed;
    }

    public void plug(int address, Receiver receiver) {
        receivers[slot(address)] = receiver;
    }

    /**
     * Puts players behind NATs. Call it before making any machine. If two of the players have to punch a hole, they get a
     * rendezvous at the relay's address, which reports to {@code rendezvousEvents}.
     */
    void addNats(NatSetup setup, Consumer<NetEvent> rendezvousEvents) {
        nats = setup.hasNat() ? new NatLayer(setup, time, this::send, rendezvousEvents) : null;
    }

    /** Makes the link drop this packet, whatever would otherwise have happened to it. */
    public void drop(PacketId packet) {
        drops.add(packet);
    }

    /** Tells the simulated tamperer how to read packets. The format is never a secret; only a key is. */
    public void publishFormat(Codec codec, boolean signed) {
        tamperer = new Tamperer(codec, signed);
    }

    /**
     * An address as an index from 0. A relay shares the server's index, so a game loses and delays the same packets
     * with either.
     */
    public static int slot(int address) {
        return Slots.of(address);
    }

    /** How the link between two addresses treats a packet that is sent now. */
    public LinkQuality qualityBetween(int from, int to) {
        return plan.between(from, to, time.nowMicros());
    }

    EventQueue time() {
        return time;
    }

    /** Makes an endpoint whose datagrams leave from the station's address. */
    Endpoint endpointAt(Station station, Protocol protocol, Consumer<NetEvent> events, Endpoint.Listener listener) {
        int from = station.address();
        Endpoint.Uplink uplink = nats != null
                ? nats.addMachine(station, protocol.heartbeatMicros(), events)
                : (to, datagram) -> send(from, PublicAddress.GAME_PORT, to, PublicAddress.GAME_PORT, datagram, false);
        IntPredicate sharedPaths = peer -> plan.hasTwoHops(from, peer);
        return new Endpoint(time, uplink, sharedPaths, receivers.length, protocol, station, events, listener);
    }

    /** Has a machine start looking for its way to a peer, if there is a NAT between them. */
    void findPath(int from, int to) {
        if (nats != null) {
            nats.connect(from, to);
        }
    }

    private void send(Datagram leaving) {
        PublicAddress from = leaving.from();
        PublicAddress to = leaving.to();
        send(from.node(), from.port(), to.node(), to.port(), leaving.bytes(), leaving.marked());
    }

    private void send(int from, int fromPort, int to, int toPort, byte[] datagram, boolean marked) {
        long now = time.nowMicros();
        Link link = links.between(slot(from), slot(to));
        int index = link.beginPacket(now);
        int bytes = datagram.length + Transit.HEADER_BYTES;
        Fate fate = fateOn(link, from, to, bytes, now);
        byte[] arriving = datagram;
        if (!drops.isEmpty() && drops.contains(new PacketId(slot(from), slot(to), now / 1000, index))) {
            fate = Fate.DROPPED;
        } else if (fate == Fate.CORRUPTED && datagram.length > 0) {
            arriving = link.withBitFlipped(datagram);
        } else if (fate == Fate.TAMPERED) {
            arriving = tamperer == null ? datagram : tamperer.rewrite(datagram);
            fate = Arrays.equals(arriving, datagram) ? Fate.DELIVERED : fate;
        }
        Transit packet = new Transit(now, from, to, index, datagram, fate, link.arrivals(fate), fromPort, toPort);
        QueueTap.tell(wiretap, packet, link.queueing());
        if (packet.arrivalMicros().length > 0) {
            Delivery delivery = spareDeliveries.isEmpty() ? new Delivery(packet) : spareDeliveries.remove();
            delivery.schedule(packet, arriving, marked || link.isMarked());
        }
    }

    private Fate fateOn(Link link, int from, int to, int bytes, long now) {
        if (from < 1 || to < 1) {
            return link.fate(bytes, plan.between(from, to, now));
        }
        LinkQuality up = plan.uplink(from, now);
        LinkQuality down = plan.downlink(to, now);
        return plan.hasTwoHops(from, to) ? link.fate(bytes, up, down) : link.fate(bytes, link.worstOf(up, down));
    }

    /** Hands a packet over at the far end, once for each copy that arrives. It is then kept for another packet. */
    private final class Delivery implements Runnable {
        private Transit packet;
        private byte[] arriving;
        private boolean marked;
        private boolean taken;
        private int copiesToCome;

        Delivery(Transit first) {
            this.packet = first;
            this.arriving = first.bytes();
        }

        void schedule(Transit sent, byte[] bytesOnArrival, boolean markedOnTheWay) {
            packet = sent;
            arriving = bytesOnArrival;
            marked = markedOnTheWay;
            taken = false;
            copiesToCome = sent.arrivalMicros().length;
            for (long arrival : sent.arrivalMicros()) {
                time.schedule(arrival, arrival == sent.micros() ? Phase.INSTANT_ARRIVAL : Phase.ARRIVAL, this);
            }
        }

        @Override
        public void run() {
            if (handOver()) {
                // A replay fools the receiver only if the original was accepted too. Otherwise it is just late.
                if (packet.fate() == Fate.TAMPERED || (packet.fate() == Fate.REPLAYED && taken)) {
                    wiretap.fooled(packet.to(), packet);
                }
                taken = true;
            }
            if (--copiesToCome == 0) {
                spareDeliveries.add(this);
            }
        }

        /** Says whether the datagram was accepted. */
        private boolean handOver() {
            Receiver receiver = receivers[slot(packet.to())];
            if (nats == null) {
                requireNonNull(receiver, "No node has this address");
                return marked
                        ? receiver.receiveMarked(packet.from(), arriving)
                        : receiver.receive(packet.from(), arriving);
            }
            PacketId id = new PacketId(slot(packet.from()), slot(packet.to()), packet.micros() / 1000, packet.index());
            PublicAddress from = new PublicAddress(packet.from(), packet.fromPort());
            PublicAddress to = new PublicAddress(packet.to(), packet.toPort());
            return nats.arrive(id, new Datagram(from, to, arriving, marked), receiver);
        }
    }
}
