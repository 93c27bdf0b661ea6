package synclab.net.internal.connection;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import synclab.core.wire.MalformedMessage;
import synclab.net.Framing;
import synclab.net.Liveness;
import synclab.net.NetEvent;
import synclab.net.NetEvent.Flaw;
import synclab.net.PacketType;
import synclab.net.Protocol;
import synclab.net.Station;
import synclab.net.Transit;
import synclab.net.internal.link.Slots;
import synclab.net.internal.packet.Packet;
import synclab.net.internal.time.EventQueue;
import synclab.net.internal.time.EventQueue.Phase;

/** One machine's socket: it frames what goes out, checks what comes in, and keeps a connection to each peer. */
public final class Endpoint {
    /** How often heartbeats, timeouts and handshakes are looked at. It does not depend on the game's tick. */
    private static final long POLL_MICROS = 50_000;

    /** Puts this machine's datagrams on the network. */
    public interface Uplink {
        void send(int to, byte[] datagram);
    }

    public interface Listener {
        void onMessage(int from, int channel, byte[] message);

        /** A handshake has just succeeded. */
        void onOpen(int peer);

        /** Whether the node makes up for a dropped message by sending its content again, as the engines do. */
        default boolean repeatsLostMessages() {
            return true;
        }
    }

    final int address;
    final EventQueue time;
    final Protocol protocol;
    final PacketType gameType;
    final Liveness liveness;
    final Consumer<NetEvent> events;
    final Listener listener;
    final Framing framing;
    final Uplink uplink;

    private final IntPredicate sharedPaths;
    private final Runnable nextPoll = this::poll;
    private final List<Connection> connections = new ArrayList<>();
    private final List<Integer> standbyPeers = new ArrayList<>();
    private final @Nullable Connection[] bySlot;

    /** The network has room for {@code addresses} machines: the players, and a server or a relay. */
    public Endpoint(
            EventQueue time,
            Uplink uplink,
            IntPredicate sharedPaths,
            int addresses,
            Protocol protocol,
            Station station,
            Consumer<NetEvent> events,
            Listener listener) {
        this.address = station.address();
        this.time = time;
        this.protocol = protocol;
        this.gameType = station.sendsState() ? PacketType.STATE : PacketType.INPUT;
        this.liveness = protocol.parts().liveness().apply(protocol.heartbeatMicros());
        this.events = events;
        this.listener = listener;
        this.uplink = uplink;
        this.sharedPaths = sharedPaths;
        this.framing = protocol.parts().framing().get();
        this.bySlot = new Connection[addresses];
        time.schedule(station.clock().startMicros(), Phase.TIMER, nextPoll);
    }

    public void connect(int peer, long session, boolean open) {
        Connection connection = new Connection(this, peer, session, open);
        connections.add(connection);
        bySlot[Slots.of(peer)] = connection;
    }

    /** Prepares a connection that costs nothing until the node uses it, and then begins with a handshake. */
    public void standBy(int peer, long session) {
        connect(peer, session, false);
        connectionTo(peer).standBy();
        standbyPeers.add(peer);
    }

    /** Those that remote calls go to. A call that also went over a standby connection would run twice. */
    List<Integer> peers() {
        return connections.stream()
                .map(Connection::peer)
                .filter(peer -> !standbyPeers.contains(peer))
                .toList();
    }

    public boolean isConnected() {
        return connections.stream().allMatch(Connection::isOpen);
    }

    public void send(int to, int channel, byte[] message) {
        connectionTo(to).send(channel, message);
    }

    public int room(int to) {
        return connectionTo(to).room();
    }

    public void close() {
        connections.forEach(Connection::close);
    }

    /** Whether the packets to and from this peer may share a queue with those of other connections. */
    boolean sharesPathTo(int peer) {
        return sharedPaths.test(peer);
    }

    public boolean receive(int from, byte[] datagram) {
        return receive(from, datagram, false);
    }

    /** A {@code marked} datagram has met a congested queue on the way. */
    public boolean receive(int from, byte[] datagram, boolean marked) {
        Optional<Flaw> flaw = flawOf(from, datagram);
        connectionTo(from).onArrival(datagram.length + Transit.HEADER_BYTES, marked);
        if (flaw.isPresent()) {
            events.accept(new NetEvent.Rejected(from, flaw.get()));
        }
        return flaw.isEmpty();
    }

    private Optional<Flaw> flawOf(int from, byte[] datagram) {
        try {
            Packet packet = Packet.in(datagram, framing, protocol.signed());
            return packet == null
                    ? Optional.of(Flaw.CORRUPT)
                    : connectionTo(from).receive(packet);
        } catch (MalformedMessage e) {
            return Optional.of(Flaw.MALFORMED);
        }
    }

    private Connection connectionTo(int peer) {
        return Objects.requireNonNull(bySlot[Slots.of(peer)], "These two machines have no connection");
    }

    private void poll() {
        for (Connection connection : connections) {
            connection.poll(time.nowMicros());
        }
        time.schedule(time.nowMicros() + POLL_MICROS, Phase.TIMER, nextPoll);
    }
}
